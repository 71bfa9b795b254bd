platform-no-home-folder = aucun dossier personnel ; indique-le avec --data-dir
platform-file-locked = un autre Quarters utilise déjà le fichier

platform-cannot-start = Arrêt de Quarters : { $cause }.

platform-storage-blocked = le navigateur bloque le stockage du site
platform-storage-full = stockage du navigateur plein ou bloqué
platform-file-unreadable = il dépasse { $megabytes } Mo ou est illisible
