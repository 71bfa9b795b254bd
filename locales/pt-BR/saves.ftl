saves-cannot-save =
    { $kind ->
        [settings] Erro ao salvar seus ajustes: { $reason }. O arquivo está intacto e você pode seguir jogando.
       *[profile] Erro ao salvar seu perfil: { $reason }. O arquivo está intacto e você pode seguir jogando.
    }
saves-cannot-save-newer =
    { $kind ->
        [settings] Erro ao salvar seus ajustes: o arquivo usa o formato { $version }, de um Quarters mais novo. Ele está intacto e você pode seguir jogando.
       *[profile] Erro ao salvar seu perfil: o arquivo usa o formato { $version }, de um Quarters mais novo. Ele está intacto e você pode seguir jogando.
    }
saves-cannot-save-too-large =
    { $kind ->
        [settings] Erro ao salvar seus ajustes: o limite de { $megabytes } MB foi excedido. O arquivo está intacto e você pode seguir jogando.
       *[profile] Erro ao salvar seu perfil: o limite de { $megabytes } MB foi excedido. O arquivo está intacto e você pode seguir jogando.
    }
saves-works-again =
    { $kind ->
        [settings] Seus ajustes voltaram a ser salvos.
       *[profile] Seu perfil voltou a ser salvo.
    }
saves-interrupted =
    { $kind ->
        [settings] O Quarters foi fechado ao salvar seus ajustes. Vale a última cópia boa.
       *[profile] O Quarters foi fechado ao salvar seu perfil. Vale a última cópia boa.
    }
saves-backup-loaded =
    { $kind ->
        [settings] O backup dos seus ajustes foi carregado.
       *[profile] O backup do seu perfil foi carregado.
    }

saves-set-aside-not-unicode = { $file } não pôde ser lido e foi guardado como { $copy } (está danificado: não é texto Unicode).
saves-set-aside-empty = { $file } não pôde ser lido e foi guardado como { $copy } (está danificado: está vazio).
saves-set-aside-bad-version = { $file } não pôde ser lido e foi guardado como { $copy } (está danificado: a versão não é um número inteiro).
saves-set-aside-damaged = { $file } não pôde ser lido e foi guardado como { $copy } (está danificado: { $reason }).
saves-set-aside-wrong-kind =
    { $kind ->
        [settings] { $file } não pôde ser lido e foi guardado como { $copy } (não é um arquivo de ajustes do Quarters).
       *[profile] { $file } não pôde ser lido e foi guardado como { $copy } (não é um perfil do Quarters).
    }

saves-import-not-unicode = Erro ao importar { $file }: está danificado, não é texto Unicode. Nada mudou.
saves-import-empty = Erro ao importar { $file }: está danificado, está vazio. Nada mudou.
saves-import-bad-version = Erro ao importar { $file }: está danificado, a versão não é um número inteiro. Nada mudou.
saves-import-damaged = Erro ao importar { $file }: está danificado: { $reason }. Nada mudou.
saves-import-wrong-kind = Erro ao importar { $file }: não é um perfil do Quarters. Nada mudou.
saves-import-newer = Erro ao importar { $file }: usa o formato { $version }, de um Quarters mais novo. Nada mudou.
saves-import-unreadable = Erro ao importar { $file }: { $reason }. Nada mudou.

saves-cannot-replace = Erro ao importar { $file }: o perfil atual não pode ser substituído: { $reason }. Nada mudou.
saves-cannot-replace-newer = Erro ao importar { $file }: o perfil atual não pode ser substituído: usa o formato { $version }, de um Quarters mais novo. Nada mudou.
saves-cannot-replace-too-large = Erro ao importar { $file }: o perfil atual não pode ser substituído: passa do limite de { $megabytes } MB. Nada mudou.

saves-replay-gone = o arquivo sumiu
