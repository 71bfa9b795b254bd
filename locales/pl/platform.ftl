platform-no-home-folder = brak katalogu domowego; podaj go przez --data-dir
platform-file-locked = inna kopia Quarters blokuje plik
platform-cannot-start = Koniec pracy Quarters: { $cause }.

platform-storage-blocked = przeglądarka blokuje pamięć tej strony
platform-storage-full = pamięć przeglądarki pełna lub zablokowana
platform-file-unreadable = ma ponad { $megabytes } MB lub jest nieczytelny
