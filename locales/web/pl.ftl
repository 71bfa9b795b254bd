page-description = Salon czterech małych, kompletnych gier.

loading = Ładuję Quarters…
loading-bar = Ładowanie

needs-javascript = Quarters wymaga JavaScriptu.
needs-webgl2 = Quarters wymaga WebGL2, a przeglądarka go nie ma lub go wyłączyła.
graphics-reset = Grafika została zresetowana. Jeśli nie wróci, odśwież stronę.
stopped = Koniec pracy Quarters: { $cause }.
stopped-by-panic = Koniec pracy Quarters: { $cause }. Odśwież stronę, by grać.
load-failed = Nie udało się załadować Quarters ({ $cause }).
load-refused = Nie udało się załadować Quarters (odpowiedź serwera: { $status }).

share-challenge = Kto otworzy ten link, zmierzy się z twoim duchem.
share-file = Kto otworzy ten link, zagra w twoje dzieło.
share-invitation = Wyślij ten link znajomemu i nie zamykaj strony.
share-link = Link
share-copy = Kopiuj
share-copied = Skopiowano
share-copy-failed = Skopiuj go z góry
share-send = Udostępnij
share-close = Zamknij

paste-prompt = Wklej tutaj
