saves-cannot-save =
    { $kind ->
        [settings] 设置无法保存：{ $reason }。原文件未改动，你可以继续玩。
       *[profile] 存档无法保存：{ $reason }。原文件未改动，你可以继续玩。
    }
saves-cannot-save-newer =
    { $kind ->
        [settings] 设置无法保存：其格式为 { $version }，来自更新版本的 Quarters。原文件未改动，你可以继续玩。
       *[profile] 存档无法保存：其格式为 { $version }，来自更新版本的 Quarters。原文件未改动，你可以继续玩。
    }
saves-cannot-save-too-large =
    { $kind ->
        [settings] 设置无法保存：大小超过 { $megabytes } MB 的上限。原文件未改动，你可以继续玩。
       *[profile] 存档无法保存：大小超过 { $megabytes } MB 的上限。原文件未改动，你可以继续玩。
    }
saves-works-again =
    { $kind ->
        [settings] 设置又能正常保存了。
       *[profile] 存档又能正常保存了。
    }
saves-interrupted =
    { $kind ->
        [settings] Quarters 在保存设置时被中断。将沿用上次成功保存的内容。
       *[profile] Quarters 在保存存档时被中断。将沿用上次成功保存的内容。
    }
saves-backup-loaded =
    { $kind ->
        [settings] 已载入设置的备份。
       *[profile] 已载入存档的备份。
    }

saves-set-aside-not-unicode = 无法读取 { $file }，已另存为 { $copy }（文件损坏：不是 Unicode 文本）。
saves-set-aside-empty = 无法读取 { $file }，已另存为 { $copy }（文件损坏：内容为空）。
saves-set-aside-bad-version = 无法读取 { $file }，已另存为 { $copy }（文件损坏：版本号不是整数）。
saves-set-aside-damaged = 无法读取 { $file }，已另存为 { $copy }（文件损坏：{ $reason }）。
saves-set-aside-wrong-kind =
    { $kind ->
        [settings] 无法读取 { $file }，已另存为 { $copy }（不是 Quarters 的设置文件）。
       *[profile] 无法读取 { $file }，已另存为 { $copy }（不是 Quarters 的存档文件）。
    }

saves-import-not-unicode = 无法导入 { $file }：文件损坏，不是 Unicode 文本。未做任何更改。
saves-import-empty = 无法导入 { $file }：文件损坏，内容为空。未做任何更改。
saves-import-bad-version = 无法导入 { $file }：文件损坏，版本号不是整数。未做任何更改。
saves-import-damaged = 无法导入 { $file }：文件损坏（{ $reason }）。未做任何更改。
saves-import-wrong-kind = 无法导入 { $file }：不是 Quarters 的存档文件。未做任何更改。
saves-import-newer = 无法导入 { $file }：其格式为 { $version }，来自更新版本的 Quarters。未做任何更改。
saves-import-unreadable = 无法导入 { $file }：{ $reason }。未做任何更改。

saves-cannot-replace = 无法导入 { $file }：不能替换当前存档（{ $reason }）。未做任何更改。
saves-cannot-replace-newer = 无法导入 { $file }：不能替换当前存档，其格式为 { $version }，来自更新版本的 Quarters。未做任何更改。
saves-cannot-replace-too-large = 无法导入 { $file }：不能替换当前存档，大小超过 { $megabytes } MB 的上限。未做任何更改。

saves-replay-gone = 文件已不存在
