platform-no-home-folder = não há pasta pessoal; indique uma com --data-dir
platform-file-locked = outra cópia do Quarters está usando o arquivo

platform-cannot-start = O Quarters parou: { $cause }.

platform-storage-blocked = o navegador não deixa esta página salvar
platform-storage-full = o navegador está sem espaço ou o bloqueia
platform-file-unreadable = passa de { $megabytes } MB ou não pôde ser lido
