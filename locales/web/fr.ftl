page-description = Une arcade de quatre petits jeux complets.

loading = Quarters charge…
loading-bar = Chargement

needs-javascript = Quarters exige JavaScript.
needs-webgl2 = Quarters exige WebGL2, absent ou désactivé dans ce navigateur.
graphics-reset = L'affichage a été réinitialisé. S'il ne revient pas, recharge la page.
stopped = Arrêt de Quarters : { $cause }.
stopped-by-panic = Arrêt de Quarters : { $cause }. Recharge la page pour jouer.
load-failed = Arrêt de Quarters : chargement impossible ({ $cause }).
load-refused = Arrêt de Quarters : chargement impossible (le serveur a répondu { $status }).

share-challenge = Qui ouvre ce lien joue ta partie, contre ton fantôme.
share-file = Avec ce lien, tout le monde peut jouer à ta création.
share-invitation = Envoie ce lien à ton pote et garde cette page ouverte.
share-link = Lien
share-copy = Copier
share-copied = Copié
share-copy-failed = Copie-le ci-dessus
share-send = Partager
share-close = Fermer

paste-prompt = Colle-le ici
