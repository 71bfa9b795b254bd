saves-cannot-save =
    { $kind ->
        [settings] No se guardaron tus ajustes: { $reason }. El archivo sigue intacto y puedes seguir jugando.
       *[profile] No se guardó tu perfil: { $reason }. El archivo sigue intacto y puedes seguir jugando.
    }
saves-cannot-save-newer =
    { $kind ->
        [settings] No se guardaron tus ajustes: el archivo usa el formato { $version }, de un Quarters más reciente. Sigue intacto y puedes seguir jugando.
       *[profile] No se guardó tu perfil: el archivo usa el formato { $version }, de un Quarters más reciente. Sigue intacto y puedes seguir jugando.
    }
saves-cannot-save-too-large =
    { $kind ->
        [settings] No se guardaron tus ajustes: se supera el límite de { $megabytes } MB. El archivo sigue intacto y puedes seguir jugando.
       *[profile] No se guardó tu perfil: se supera el límite de { $megabytes } MB. El archivo sigue intacto y puedes seguir jugando.
    }
saves-works-again =
    { $kind ->
        [settings] Tus ajustes vuelven a guardarse.
       *[profile] Tu perfil vuelve a guardarse.
    }
saves-interrupted =
    { $kind ->
        [settings] Quarters se cerró al guardar tus ajustes. Queda la última copia válida.
       *[profile] Quarters se cerró al guardar tu perfil. Queda la última copia válida.
    }
saves-backup-loaded =
    { $kind ->
        [settings] Se cargó el respaldo de tus ajustes.
       *[profile] Se cargó el respaldo de tu perfil.
    }

saves-set-aside-not-unicode = No se pudo leer { $file } y se apartó como { $copy } (está dañado: no es texto Unicode).
saves-set-aside-empty = No se pudo leer { $file } y se apartó como { $copy } (está dañado: está vacío).
saves-set-aside-bad-version = No se pudo leer { $file } y se apartó como { $copy } (está dañado: su versión no es un número entero).
saves-set-aside-damaged = No se pudo leer { $file } y se apartó como { $copy } (está dañado: { $reason }).
saves-set-aside-wrong-kind =
    { $kind ->
        [settings] No se pudo leer { $file } y se apartó como { $copy } (no es un archivo de ajustes de Quarters).
       *[profile] No se pudo leer { $file } y se apartó como { $copy } (no es un perfil de Quarters).
    }

saves-import-not-unicode = No se importó { $file }: está dañado, no es texto Unicode. Nada ha cambiado.
saves-import-empty = No se importó { $file }: está dañado, está vacío. Nada ha cambiado.
saves-import-bad-version = No se importó { $file }: está dañado, su versión no es un número entero. Nada ha cambiado.
saves-import-damaged = No se importó { $file }: está dañado: { $reason }. Nada ha cambiado.
saves-import-wrong-kind = No se importó { $file }: no es un perfil de Quarters. Nada ha cambiado.
saves-import-newer = No se importó { $file }: usa el formato { $version }, de un Quarters más reciente. Nada ha cambiado.
saves-import-unreadable = No se importó { $file }: { $reason }. Nada ha cambiado.

saves-cannot-replace = No se importó { $file }: no se puede sustituir el perfil actual: { $reason }. Nada ha cambiado.
saves-cannot-replace-newer = No se importó { $file }: no se puede sustituir el perfil actual: usa el formato { $version }, de un Quarters más reciente. Nada ha cambiado.
saves-cannot-replace-too-large = No se importó { $file }: no se puede sustituir el perfil actual: supera el límite de { $megabytes } MB. Nada ha cambiado.

saves-replay-gone = falta su archivo
