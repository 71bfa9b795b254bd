platform-no-home-folder = kein Benutzerordner; gib einen mit --data-dir an
platform-file-locked = eine andere Quarters-Instanz sperrt die Datei

platform-cannot-start = Quarters wurde beendet: { $cause }.

platform-storage-blocked = der Browser sperrt den Speicher der Seite
platform-storage-full = der Browserspeicher ist voll oder gesperrt
platform-file-unreadable = sie ist über { $megabytes } MB groß oder nicht lesbar
