platform-no-home-folder = ev klasörü yok; --data-dir ile bir klasör belirt
platform-file-locked = dosyayı başka bir Quarters kullanıyor
platform-cannot-start = Quarters durdu: { $cause }.

platform-storage-blocked = tarayıcı bu sayfada depolamayı engelliyor
platform-storage-full = tarayıcı depolaması dolu ya da engelli
platform-file-unreadable = { $megabytes } MB sınırını aşıyor ya da okunamadı
