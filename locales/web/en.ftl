### What the web page says by itself, outside the arcade's canvas. The build writes these into the
### page, so they show before the program has loaded. A message may hold text and variables only.

page-description = An arcade of four small, complete games.

## Loading

loading = Loading Quarters…
loading-bar = Loading

## Failures

needs-javascript = Quarters needs JavaScript.
needs-webgl2 = Quarters needs WebGL2, which this browser lacks or has turned off.
graphics-reset = The graphics were reset. If they do not come back, reload the page.
stopped = Quarters has stopped: { $cause }.
stopped-by-panic = Quarters has stopped: { $cause }. Reload the page to go on.
load-failed = Quarters has stopped: it could not be loaded ({ $cause }).
load-refused = Quarters has stopped: it could not be loaded (the server answered { $status }).

## The dialog that offers a link

share-challenge = Whoever opens this link plays your run, against your ghost.
share-file = Anyone who opens this link can play what you have made.
share-invitation = Send this link to your friend, and keep this page open.
share-link = Link
share-copy = Copy
share-copied = Copied
share-copy-failed = Copy it from above
share-send = Share
share-close = Close

## Pasting, where the clipboard cannot be read

paste-prompt = Paste it here
