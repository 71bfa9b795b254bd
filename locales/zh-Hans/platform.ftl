platform-no-home-folder = 找不到主文件夹，请用 --data-dir 指定
platform-file-locked = 文件正被另一个 Quarters 占用

platform-cannot-start = Quarters 已停止：{ $cause }。

platform-storage-blocked = 浏览器禁止此页面存储数据
platform-storage-full = 浏览器存储已满或被禁用
platform-file-unreadable = 文件超过 { $megabytes } MB 或无法读取
