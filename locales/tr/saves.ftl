saves-cannot-save =
    { $kind ->
        [settings] Ayarların kaydedilemedi: { $reason }. Kayıtlı dosya değişmedi, oynamaya devam edebilirsin.
       *[profile] Profilin kaydedilemedi: { $reason }. Kayıtlı dosya değişmedi, oynamaya devam edebilirsin.
    }
saves-cannot-save-newer =
    { $kind ->
        [settings] Ayarların kaydedilemedi: dosya daha yeni bir Quarters sürümünden (biçim { $version }). Kayıtlı dosya değişmedi, oynamaya devam edebilirsin.
       *[profile] Profilin kaydedilemedi: dosya daha yeni bir Quarters sürümünden (biçim { $version }). Kayıtlı dosya değişmedi, oynamaya devam edebilirsin.
    }
saves-cannot-save-too-large =
    { $kind ->
        [settings] Ayarların kaydedilemedi: { $megabytes } MB sınırını aşıyor. Kayıtlı dosya değişmedi, oynamaya devam edebilirsin.
       *[profile] Profilin kaydedilemedi: { $megabytes } MB sınırını aşıyor. Kayıtlı dosya değişmedi, oynamaya devam edebilirsin.
    }
saves-works-again =
    { $kind ->
        [settings] Ayarların yine kaydedilebiliyor.
       *[profile] Profilin yine kaydedilebiliyor.
    }
saves-interrupted =
    { $kind ->
        [settings] Quarters, ayarlarını kaydederken kapandı. Son sağlam kayıt geçerli.
       *[profile] Quarters, profilini kaydederken kapandı. Son sağlam kayıt geçerli.
    }
saves-backup-loaded =
    { $kind ->
        [settings] Ayarlarının yedeği yüklendi.
       *[profile] Profilinin yedeği yüklendi.
    }

saves-set-aside-not-unicode = { $file } okunamadı ve { $copy } adıyla kenara alındı (bozuk: Unicode metin değil).
saves-set-aside-empty = { $file } okunamadı ve { $copy } adıyla kenara alındı (bozuk: içi boş).
saves-set-aside-bad-version = { $file } okunamadı ve { $copy } adıyla kenara alındı (bozuk: sürümü tam sayı değil).
saves-set-aside-damaged = { $file } okunamadı ve { $copy } adıyla kenara alındı (bozuk: { $reason }).
saves-set-aside-wrong-kind =
    { $kind ->
        [settings] { $file } okunamadı ve { $copy } adıyla kenara alındı (Quarters ayar dosyası değil).
       *[profile] { $file } okunamadı ve { $copy } adıyla kenara alındı (Quarters profil dosyası değil).
    }

saves-import-not-unicode = { $file } içe aktarılamadı: bozuk, Unicode metin değil. Hiçbir şey değişmedi.
saves-import-empty = { $file } içe aktarılamadı: bozuk, içi boş. Hiçbir şey değişmedi.
saves-import-bad-version = { $file } içe aktarılamadı: bozuk, sürümü tam sayı değil. Hiçbir şey değişmedi.
saves-import-damaged = { $file } içe aktarılamadı: bozuk ({ $reason }). Hiçbir şey değişmedi.
saves-import-wrong-kind = { $file } içe aktarılamadı: Quarters profil dosyası değil. Hiçbir şey değişmedi.
saves-import-newer = { $file } içe aktarılamadı: daha yeni bir Quarters sürümünden (biçim { $version }). Hiçbir şey değişmedi.
saves-import-unreadable = { $file } içe aktarılamadı: { $reason }. Hiçbir şey değişmedi.

saves-cannot-replace = { $file } içe aktarılamadı: mevcut profil değiştirilemiyor ({ $reason }). Hiçbir şey değişmedi.
saves-cannot-replace-newer = { $file } içe aktarılamadı: mevcut profil değiştirilemiyor, çünkü daha yeni bir Quarters sürümünden (biçim { $version }). Hiçbir şey değişmedi.
saves-cannot-replace-too-large = { $file } içe aktarılamadı: mevcut profil değiştirilemiyor, çünkü { $megabytes } MB sınırını aşıyor. Hiçbir şey değişmedi.

saves-replay-gone = dosyası artık yok
