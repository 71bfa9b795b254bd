page-description = Dört küçük, eksiksiz oyunlu atari salonu.

loading = Quarters açılıyor…
loading-bar = Yükleniyor

needs-javascript = Quarters, JavaScript ister.
needs-webgl2 = Quarters için WebGL2 gerekli; bu tarayıcıda yok ya da kapalı.
graphics-reset = Grafikler sıfırlandı. Görüntü geri gelmezse sayfayı yenile.
stopped = Quarters durdu: { $cause }.
stopped-by-panic = Quarters durdu: { $cause }. Devam etmek için sayfayı yenile.
load-failed = Quarters durdu: yüklenemedi ({ $cause }).
load-refused = Quarters durdu: yüklenemedi (sunucunun yanıtı: { $status }).

share-challenge = Bu bağlantıyı açan, aynı oyunda hayaletinle yarışır.
share-file = Bu bağlantıyı açan herkes eserini oynayabilir.
share-invitation = Bu bağlantıyı arkadaşına gönder ve sayfayı açık tut.
share-link = Bağlantı
share-copy = Kopyala
share-copied = Kopyalandı
share-copy-failed = Yukarıdan kopyala
share-send = Paylaş
share-close = Kapat

paste-prompt = Buraya yapıştır
