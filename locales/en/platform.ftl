### Why a file could not be read or saved. Each is the cause that a longer notice gives.

## Desktop

platform-no-home-folder = there is no home folder; give one with --data-dir
platform-file-locked = another copy of Quarters is holding the file

# In a dialog on Windows, for a program that was started with no terminal.
platform-cannot-start = Quarters has stopped: { $cause }.

## Browser

platform-storage-blocked = the browser blocks storage for this page
platform-storage-full = the browser's storage is full or blocked
platform-file-unreadable = it is over { $megabytes } MB, or could not be read
