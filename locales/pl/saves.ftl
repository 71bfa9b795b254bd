saves-cannot-save =
    { $kind ->
        [settings] Nie można zapisać ustawień: { $reason }. Plik jest nienaruszony, możesz grać dalej.
       *[profile] Nie można zapisać profilu: { $reason }. Plik jest nienaruszony, możesz grać dalej.
    }
saves-cannot-save-newer =
    { $kind ->
        [settings] Nie można zapisać ustawień: mają format { $version } z nowszej wersji Quarters. Plik jest nienaruszony, możesz grać dalej.
       *[profile] Nie można zapisać profilu: ma format { $version } z nowszej wersji Quarters. Plik jest nienaruszony, możesz grać dalej.
    }
saves-cannot-save-too-large =
    { $kind ->
        [settings] Nie można zapisać ustawień: przekraczają limit { $megabytes } MB. Plik jest nienaruszony, możesz grać dalej.
       *[profile] Nie można zapisać profilu: przekracza limit { $megabytes } MB. Plik jest nienaruszony, możesz grać dalej.
    }
saves-works-again =
    { $kind ->
        [settings] Zapis ustawień znów działa.
       *[profile] Zapis profilu znów działa.
    }
saves-interrupted =
    { $kind ->
        [settings] Quarters zamknięto podczas zapisu ustawień. Zostaje ostatni dobry zapis.
       *[profile] Quarters zamknięto podczas zapisu profilu. Zostaje ostatni dobry zapis.
    }
saves-backup-loaded =
    { $kind ->
        [settings] Wczytano kopię zapasową ustawień.
       *[profile] Wczytano kopię zapasową profilu.
    }

saves-set-aside-not-unicode = Nie można odczytać { $file }; odłożono go jako { $copy } (uszkodzony: to nie tekst Unicode).
saves-set-aside-empty = Nie można odczytać { $file }; odłożono go jako { $copy } (uszkodzony: jest pusty).
saves-set-aside-bad-version = Nie można odczytać { $file }; odłożono go jako { $copy } (uszkodzony: wersja nie jest liczbą całkowitą).
saves-set-aside-damaged = Nie można odczytać { $file }; odłożono go jako { $copy } (uszkodzony: { $reason }).
saves-set-aside-wrong-kind =
    { $kind ->
        [settings] Nie można odczytać { $file }; odłożono go jako { $copy } (to nie plik ustawień Quarters).
       *[profile] Nie można odczytać { $file }; odłożono go jako { $copy } (to nie plik profilu Quarters).
    }

saves-import-not-unicode = Błąd importu { $file }: plik uszkodzony, to nie tekst Unicode. Nic nie zmieniono.
saves-import-empty = Błąd importu { $file }: plik uszkodzony, pusty. Nic nie zmieniono.
saves-import-bad-version = Błąd importu { $file }: plik uszkodzony, wersja nie jest liczbą całkowitą. Nic nie zmieniono.
saves-import-damaged = Błąd importu { $file }: plik uszkodzony: { $reason }. Nic nie zmieniono.
saves-import-wrong-kind = Błąd importu { $file }: to nie plik profilu Quarters. Nic nie zmieniono.
saves-import-newer = Błąd importu { $file }: ma format { $version } z nowszej wersji Quarters. Nic nie zmieniono.
saves-import-unreadable = Błąd importu { $file }: { $reason }. Nic nie zmieniono.

saves-cannot-replace = Błąd importu { $file }: nie można zastąpić obecnego profilu: { $reason }. Nic nie zmieniono.
saves-cannot-replace-newer = Błąd importu { $file }: nie można zastąpić obecnego profilu: ma format { $version } z nowszej wersji Quarters. Nic nie zmieniono.
saves-cannot-replace-too-large = Błąd importu { $file }: nie można zastąpić obecnego profilu: przekracza limit { $megabytes } MB. Nic nie zmieniono.

saves-replay-gone = jej plik zniknął
