page-description = Un arcade de cuatro minijuegos completos.

loading = Abriendo Quarters
loading-bar = Cargando

needs-javascript = Quarters exige JavaScript.
needs-webgl2 = Quarters requiere WebGL2, y este navegador no lo tiene o lo desactivó.
graphics-reset = Se reiniciaron los gráficos. Si no vuelven, recarga la página.
stopped = Quarters se detuvo: { $cause }.
stopped-by-panic = Quarters se detuvo: { $cause }. Recarga la página para seguir.
load-failed = Quarters se detuvo: no se pudo cargar ({ $cause }).
load-refused = Quarters se detuvo: no se pudo cargar (el servidor respondió { $status }).

share-challenge = Quien abra este enlace jugará tu partida contra tu fantasma.
share-file = Quien abra este enlace podrá jugar lo que creaste.
share-invitation = Envía este enlace a tu colega y deja esta página abierta.
share-link = Enlace
share-copy = Copiar
share-copied = Copiado
share-copy-failed = Cópialo de arriba
share-send = Compartir
share-close = Cerrar

paste-prompt = Pégalo aquí
