saves-cannot-save =
    { $kind ->
        [settings] Einstellungen nicht gespeichert: { $reason }. Die alte Datei bleibt, du kannst weiterspielen.
       *[profile] Profil nicht gespeichert: { $reason }. Die alte Datei bleibt, du kannst weiterspielen.
    }
saves-cannot-save-newer =
    { $kind ->
        [settings] Einstellungen nicht gespeichert: Format { $version } stammt aus einer neueren Quarters-Version. Die alte Datei bleibt, du kannst weiterspielen.
       *[profile] Profil nicht gespeichert: Format { $version } stammt aus einer neueren Quarters-Version. Die alte Datei bleibt, du kannst weiterspielen.
    }
saves-cannot-save-too-large =
    { $kind ->
        [settings] Einstellungen nicht gespeichert: Das Limit von { $megabytes } MB ist überschritten. Die alte Datei bleibt, du kannst weiterspielen.
       *[profile] Profil nicht gespeichert: Das Limit von { $megabytes } MB ist überschritten. Die alte Datei bleibt, du kannst weiterspielen.
    }
saves-works-again =
    { $kind ->
        [settings] Einstellungen wieder speicherbar.
       *[profile] Dein Profil ist wieder speicherbar.
    }
saves-interrupted =
    { $kind ->
        [settings] Quarters brach beim Speichern der Einstellungen ab. Der letzte intakte Stand gilt.
       *[profile] Quarters brach beim Speichern deines Profils ab. Der letzte intakte Stand gilt.
    }
saves-backup-loaded =
    { $kind ->
        [settings] Backup deiner Einstellungen geladen.
       *[profile] Backup deines Profils geladen.
    }

saves-set-aside-not-unicode = { $file } war nicht lesbar und wurde als { $copy } beiseitegelegt (beschädigt: kein Unicode-Text).
saves-set-aside-empty = { $file } war nicht lesbar und wurde als { $copy } beiseitegelegt (beschädigt: leer).
saves-set-aside-bad-version = { $file } war nicht lesbar und wurde als { $copy } beiseitegelegt (beschädigt: Die Version ist keine ganze Zahl).
saves-set-aside-damaged = { $file } war nicht lesbar und wurde als { $copy } beiseitegelegt (beschädigt: { $reason }).
saves-set-aside-wrong-kind =
    { $kind ->
        [settings] { $file } war nicht lesbar und wurde als { $copy } beiseitegelegt (keine Quarters-Einstellungsdatei).
       *[profile] { $file } war nicht lesbar und wurde als { $copy } beiseitegelegt (keine Quarters-Profildatei).
    }

saves-import-not-unicode = { $file } nicht importiert: beschädigt, kein Unicode-Text. Nichts wurde geändert.
saves-import-empty = { $file } nicht importiert: beschädigt, leer. Nichts wurde geändert.
saves-import-bad-version = { $file } nicht importiert: beschädigt, die Version ist keine ganze Zahl. Nichts wurde geändert.
saves-import-damaged = { $file } nicht importiert: beschädigt ({ $reason }). Nichts wurde geändert.
saves-import-wrong-kind = { $file } nicht importiert: keine Quarters-Profildatei. Nichts wurde geändert.
saves-import-newer = { $file } nicht importiert: Format { $version } stammt aus einer neueren Quarters-Version. Nichts wurde geändert.
saves-import-unreadable = { $file } nicht importiert: { $reason }. Nichts geändert.

saves-cannot-replace = { $file } nicht importiert: Das jetzige Profil ist nicht ersetzbar: { $reason }. Nichts wurde geändert.
saves-cannot-replace-newer = { $file } nicht importiert: Das jetzige Profil ist nicht ersetzbar: Format { $version } stammt aus einer neueren Quarters-Version. Nichts wurde geändert.
saves-cannot-replace-too-large = { $file } nicht importiert: Das jetzige Profil ist nicht ersetzbar: Es überschreitet das Limit von { $megabytes } MB. Nichts wurde geändert.

saves-replay-gone = die Datei fehlt
