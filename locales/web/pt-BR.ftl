page-description = Um fliperama com quatro joguinhos completos.

loading = Abrindo Quarters…
loading-bar = Carregando

needs-javascript = Quarters exige JavaScript.
needs-webgl2 = O Quarters exige WebGL2, que este navegador não tem ou desativou.
graphics-reset = Os gráficos foram reiniciados. Se não voltarem, recarregue a página.
stopped = O Quarters parou: { $cause }.
stopped-by-panic = O Quarters parou: { $cause }. Recarregue a página para seguir.
load-failed = O Quarters parou: não foi possível carregar ({ $cause }).
load-refused = O Quarters parou: não foi possível carregar (o servidor respondeu { $status }).

share-challenge = Quem abrir este link joga sua partida contra seu fantasma.
share-file = Quem abrir este link pode jogar o que você criou.
share-invitation = Mande este link para alguém e deixe esta página aberta.
share-link = Link
share-copy = Copiar
share-copied = Copiado
share-copy-failed = Copie ali em cima
share-send = Compartilhar
share-close = Fechar

paste-prompt = Cole aqui
