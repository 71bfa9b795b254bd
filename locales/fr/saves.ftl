saves-cannot-save =
    { $kind ->
        [settings] Réglages non enregistrés : { $reason }. Le fichier est intact et tu peux continuer.
       *[profile] Profil non enregistré : { $reason }. Le fichier est intact et tu peux continuer.
    }
saves-cannot-save-newer =
    { $kind ->
        [settings] Réglages non enregistrés : ils sont au format { $version }, d'un Quarters plus récent. Le fichier est intact et tu peux continuer.
       *[profile] Profil non enregistré : il est au format { $version }, d'un Quarters plus récent. Le fichier est intact et tu peux continuer.
    }
saves-cannot-save-too-large =
    { $kind ->
        [settings] Réglages non enregistrés : ils dépassent la limite de { $megabytes } Mo. Le fichier est intact et tu peux continuer.
       *[profile] Profil non enregistré : il dépasse la limite de { $megabytes } Mo. Le fichier est intact et tu peux continuer.
    }
saves-works-again =
    { $kind ->
        [settings] Sauvegarde des réglages rétablie.
       *[profile] Sauvegarde du profil rétablie.
    }
saves-interrupted =
    { $kind ->
        [settings] Quarters s'est arrêté en sauvegardant tes réglages. Les précédents sont conservés.
       *[profile] Quarters s'est arrêté en sauvegardant ton profil. Le précédent est conservé.
    }
saves-backup-loaded =
    { $kind ->
        [settings] Copie de secours des réglages chargée.
       *[profile] Copie de secours du profil chargée.
    }

saves-set-aside-not-unicode = { $file } est illisible et a été mis de côté sous le nom { $copy } (endommagé : pas du texte Unicode).
saves-set-aside-empty = { $file } est illisible et a été mis de côté sous le nom { $copy } (endommagé : il est vide).
saves-set-aside-bad-version = { $file } est illisible et a été mis de côté sous le nom { $copy } (endommagé : sa version n'est pas un entier).
saves-set-aside-damaged = { $file } est illisible et a été mis de côté sous le nom { $copy } (endommagé : { $reason }).
saves-set-aside-wrong-kind =
    { $kind ->
        [settings] { $file } est illisible et a été mis de côté sous le nom { $copy } (pas un fichier de réglages Quarters).
       *[profile] { $file } est illisible et a été mis de côté sous le nom { $copy } (pas un fichier de profil Quarters).
    }

saves-import-not-unicode = Impossible d'importer { $file } : endommagé, pas du texte Unicode. Rien n'a changé.
saves-import-empty = Impossible d'importer { $file } : endommagé, il est vide. Rien n'a changé.
saves-import-bad-version = Impossible d'importer { $file } : endommagé, sa version n'est pas un entier. Rien n'a changé.
saves-import-damaged = Impossible d'importer { $file } : endommagé ({ $reason }). Rien n'a changé.
saves-import-wrong-kind = Impossible d'importer { $file } : ce n'est pas un profil Quarters. Rien n'a changé.
saves-import-newer = Impossible d'importer { $file } : il est au format { $version }, d'un Quarters plus récent. Rien n'a changé.
saves-import-unreadable = Import de { $file } impossible : { $reason }. Rien n'a changé.

saves-cannot-replace = Impossible d'importer { $file } : le profil actuel ne peut être remplacé ({ $reason }). Rien n'a changé.
saves-cannot-replace-newer = Impossible d'importer { $file } : le profil actuel ne peut être remplacé, car il est au format { $version }, d'un Quarters plus récent. Rien n'a changé.
saves-cannot-replace-too-large = Impossible d'importer { $file } : le profil actuel ne peut être remplacé, car il dépasse la limite de { $megabytes } Mo. Rien n'a changé.

saves-replay-gone = fichier disparu
