page-description = Eine Arcade mit vier kleinen, ganzen Spielen

loading = Quarters lädt…
loading-bar = Lädt

needs-javascript = Quarters braucht JavaScript.
needs-webgl2 = Quarters braucht WebGL2. In diesem Browser fehlt es oder ist aus.
graphics-reset = Die Grafik wurde zurückgesetzt. Bleibt sie weg, lade die Seite neu.
stopped = Quarters wurde beendet: { $cause }.
stopped-by-panic = Quarters wurde beendet: { $cause }. Lade die Seite neu.
load-failed = Quarters konnte nicht geladen werden ({ $cause }).
load-refused = Quarters konnte nicht geladen werden (Antwort des Servers: { $status }).

share-challenge = Wer den Link öffnet, spielt deinen Lauf gegen deinen Geist.
share-file = Wer diesen Link öffnet, kann dein Werk spielen.
share-invitation = Schick deinem Freund den Link und lass die Seite offen.
share-link = Link
share-copy = Kopieren
share-copied = Kopiert
share-copy-failed = Kopiere ihn oben
share-send = Teilen
share-close = Schließen

paste-prompt = Hier einfügen
