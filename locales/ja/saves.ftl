saves-cannot-save =
    { $kind ->
        [settings] 設定を保存できません：{ $reason }。元のファイルは無事で、このまま遊べます。
       *[profile] セーブデータを保存できません：{ $reason }。元のファイルは無事で、このまま遊べます。
    }
saves-cannot-save-newer =
    { $kind ->
        [settings] 設定を保存できません：より新しいQuartersの形式（{ $version }）です。元のファイルは無事で、このまま遊べます。
       *[profile] セーブデータを保存できません：より新しいQuartersの形式（{ $version }）です。元のファイルは無事で、このまま遊べます。
    }
saves-cannot-save-too-large =
    { $kind ->
        [settings] 設定を保存できません：上限の{ $megabytes }MBを超えています。元のファイルは無事で、このまま遊べます。
       *[profile] セーブデータを保存できません：上限の{ $megabytes }MBを超えています。元のファイルは無事で、このまま遊べます。
    }
saves-works-again =
    { $kind ->
        [settings] 設定の保存が復旧しました。
       *[profile] セーブデータの保存が復旧しました。
    }
saves-interrupted =
    { $kind ->
        [settings] 設定の保存中にQuartersが終了しました。前回の保存内容を使います。
       *[profile] セーブデータの保存中にQuartersが終了しました。前回の保存内容を使います。
    }
saves-backup-loaded =
    { $kind ->
        [settings] 設定のバックアップを読み込みました。
       *[profile] セーブデータの控えを読み込みました。
    }

saves-set-aside-not-unicode = { $file }を読み込めず、{ $copy }として退避しました（破損：Unicodeテキストではありません）。
saves-set-aside-empty = { $file }を読み込めず、{ $copy }として退避しました（破損：中身が空です）。
saves-set-aside-bad-version = { $file }を読み込めず、{ $copy }として退避しました（破損：バージョンが整数ではありません）。
saves-set-aside-damaged = { $file }を読み込めず、{ $copy }として退避しました（破損：{ $reason }）。
saves-set-aside-wrong-kind =
    { $kind ->
        [settings] { $file }を読み込めず、{ $copy }として退避しました（Quartersの設定ファイルではありません）。
       *[profile] { $file }を読み込めず、{ $copy }として退避しました（Quartersのセーブデータではありません）。
    }

saves-import-not-unicode = { $file }を取り込めません（破損：Unicodeテキストではありません）。変更はありません。
saves-import-empty = { $file }を取り込めません（破損：中身が空です）。変更はありません。
saves-import-bad-version = { $file }を取り込めません（破損：バージョンが整数ではありません）。変更はありません。
saves-import-damaged = { $file }を取り込めません（破損：{ $reason }）。変更はありません。
saves-import-wrong-kind = { $file }を取り込めません：Quartersのセーブデータではありません。変更はありません。
saves-import-newer = { $file }を取り込めません：より新しいQuartersの形式（{ $version }）です。変更はありません。
saves-import-unreadable = { $file }を取り込めません：{ $reason }。変更はありません。

saves-cannot-replace = { $file }を取り込めません。今のセーブデータを上書きできません：{ $reason }。変更はありません。
saves-cannot-replace-newer = { $file }を取り込めません。今のセーブデータは、より新しいQuartersの形式（{ $version }）のため上書きできません。変更はありません。
saves-cannot-replace-too-large = { $file }を取り込めません。今のセーブデータは、上限の{ $megabytes }MBを超えているため上書きできません。変更はありません。

saves-replay-gone = ファイルが消失
