page-description = 小粒でも本格派。4本入りのゲームセンター。

loading = Quarters読込中…
loading-bar = 読み込み中

needs-javascript = QuartersはJavaScriptが必要。
needs-webgl2 = QuartersにはWebGL2が必要ですが、このブラウザでは非対応か無効です。
graphics-reset = 描画がリセットされました。戻らないときはページを再読み込みしてください。
stopped = Quartersが停止：{ $cause }。
stopped-by-panic = Quartersが停止しました：{ $cause }。再読み込みしてください。
load-failed = Quartersが停止しました：読み込みに失敗（{ $cause }）。
load-refused = Quartersが停止しました：読み込みに失敗（サーバーの応答：{ $status }）。

share-challenge = リンクを開いた人は、同じ条件であなたのゴーストと競えます。
share-file = リンクを開けば、だれでもあなたの作品で遊べます。
share-invitation = このページを開いたまま、友だちにリンクを送ってください。
share-link = リンク
share-copy = コピー
share-copied = コピー完了
share-copy-failed = 上の欄からコピー
share-send = 共有
share-close = 閉じる

paste-prompt = ここに貼る
