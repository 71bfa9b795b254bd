platform-no-home-folder = no hay carpeta personal; indica una con --data-dir
platform-file-locked = otra copia de Quarters está usando el archivo

platform-cannot-start = Quarters se detuvo: { $cause }.

platform-storage-blocked = el navegador no deja guardar a esta página
platform-storage-full = el navegador no tiene espacio o lo bloquea
platform-file-unreadable = pasa de { $megabytes } MB o no se pudo leer
