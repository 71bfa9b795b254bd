platform-no-home-folder = ホームフォルダがなく、--data-dirの指定が必要です
platform-file-locked = 別のQuartersがファイルを使用中です

platform-cannot-start = Quartersが停止：{ $cause }。

platform-storage-blocked = ブラウザがこのページの保存を禁止中です
platform-storage-full = ブラウザの保存領域が満杯か無効です
platform-file-unreadable = { $megabytes }MBを超えているか、読み込めません
