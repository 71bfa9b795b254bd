page-description = 一间街机厅，四款小巧而完整的游戏。

loading = 加载 Quarters…
loading-bar = 加载中

needs-javascript = Quarters 需要 JavaScript。
needs-webgl2 = Quarters 需要 WebGL2，但此浏览器不支持或已将其关闭。
graphics-reset = 画面已重置。如果没有恢复，请刷新页面。
stopped = Quarters 已停止：{ $cause }。
stopped-by-panic = Quarters 已停止：{ $cause }。请刷新页面后继续。
load-failed = Quarters 已停止：无法加载（{ $cause }）。
load-refused = Quarters 已停止：无法加载（服务器返回 { $status }）。

share-challenge = 打开此链接就能玩你这一局，和你的幽灵一较高下。
share-file = 任何人打开此链接，都能玩到你的作品。
share-invitation = 把链接发给好友，别关闭本页面。
share-link = 链接
share-copy = 复制
share-copied = 已复制
share-copy-failed = 请从上方复制
share-send = 分享
share-close = 关闭

paste-prompt = 粘贴到这里
