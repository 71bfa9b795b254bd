### Notices about the profile and settings files.
### $kind is "profile" or "settings". $reason is the system's or the JSON parser's own words.

## Saving and loading

saves-cannot-save =
    { $kind ->
        [settings] Cannot save your settings: { $reason }. The stored file is untouched, and you can play on.
       *[profile] Cannot save your profile: { $reason }. The stored file is untouched, and you can play on.
    }
saves-cannot-save-newer =
    { $kind ->
        [settings] Cannot save your settings: it is in format { $version }, from a newer version of Quarters. The stored file is untouched, and you can play on.
       *[profile] Cannot save your profile: it is in format { $version }, from a newer version of Quarters. The stored file is untouched, and you can play on.
    }
saves-cannot-save-too-large =
    { $kind ->
        [settings] Cannot save your settings: it is larger than the limit of { $megabytes } MB. The stored file is untouched, and you can play on.
       *[profile] Cannot save your profile: it is larger than the limit of { $megabytes } MB. The stored file is untouched, and you can play on.
    }
saves-works-again =
    { $kind ->
        [settings] Saving your settings works again.
       *[profile] Saving your profile works again.
    }
saves-interrupted =
    { $kind ->
        [settings] Quarters was stopped while saving your settings. The last good save stands.
       *[profile] Quarters was stopped while saving your profile. The last good save stands.
    }
saves-backup-loaded =
    { $kind ->
        [settings] The backup of your settings was loaded.
       *[profile] The backup of your profile was loaded.
    }

## A damaged file was kept under another name

saves-set-aside-not-unicode = { $file } could not be read, and was set aside as { $copy } (it is damaged: it is not Unicode text).
saves-set-aside-empty = { $file } could not be read, and was set aside as { $copy } (it is damaged: it is empty).
saves-set-aside-bad-version = { $file } could not be read, and was set aside as { $copy } (it is damaged: its version is not a whole number).
saves-set-aside-damaged = { $file } could not be read, and was set aside as { $copy } (it is damaged: { $reason }).
saves-set-aside-wrong-kind =
    { $kind ->
        [settings] { $file } could not be read, and was set aside as { $copy } (it is not a Quarters settings file).
       *[profile] { $file } could not be read, and was set aside as { $copy } (it is not a Quarters profile file).
    }

## The file to import is at fault

saves-import-not-unicode = Cannot import { $file }: it is damaged: it is not Unicode text. Nothing has changed.
saves-import-empty = Cannot import { $file }: it is damaged: it is empty. Nothing has changed.
saves-import-bad-version = Cannot import { $file }: it is damaged: its version is not a whole number. Nothing has changed.
saves-import-damaged = Cannot import { $file }: it is damaged: { $reason }. Nothing has changed.
saves-import-wrong-kind = Cannot import { $file }: it is not a Quarters profile file. Nothing has changed.
saves-import-newer = Cannot import { $file }: it is in format { $version }, from a newer version of Quarters. Nothing has changed.
saves-import-unreadable = Cannot import { $file }: { $reason }. Nothing has changed.

## An import cannot replace the stored profile

saves-cannot-replace = Cannot import { $file }: the present profile cannot be replaced: { $reason }. Nothing has changed.
saves-cannot-replace-newer = Cannot import { $file }: the present profile cannot be replaced: it is in format { $version }, from a newer version of Quarters. Nothing has changed.
saves-cannot-replace-too-large = Cannot import { $file }: the present profile cannot be replaced: it is larger than the limit of { $megabytes } MB. Nothing has changed.

## Why a replay could not be kept or renamed

saves-replay-gone = its file has gone
