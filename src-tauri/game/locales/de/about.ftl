privacy = Datenschutz
privacy-text =
    Das Spiel sammelt nichts: kein Konto, keine Werbung, kein Tracking, keine Cookies.
    Deine Daten bleiben auf dem Gerät, außer du exportierst oder teilst sie oder das Gerät sichert sie. Lösche sie in den Einstellungen.
    Ein geteilter Link enthält das Rätsel, deine Sprünge, Zeit, Versuche und Hilfe, deinen Namen, falls angegeben, und eine zufällige Kennung, die in all deinen Links gleich ist. Der Host der Website erhält ihn nie.
    Die installierte App nutzt kein Netz. Die Web-App lädt nur ihre Dateien, und ihr Host kann deine IP-Adresse protokollieren.
credits = Dank
credits-text =
    Die Lösung in 18 Zügen stammt von Ernest Bergholt; John Beasley bewies sie als kürzeste. Die klassischen Figuren sind überliefert.
    Berechnungen geprüft an George Bells Zahlen, der OEIS und Simon Tathams Pegs.
licence = Lizenz
licence-text =
    © 2026 Die Autorinnen und Autoren von Marble Solitaire.
    Freie Software ohne Gewährleistung, wahlweise unter MIT- oder Apache-Lizenz 2.0.
notices = Lizenztexte
notices-text =
    Je nach Ausgabe verwendete Software. Die Quellen der Rust-Bibliotheken liegen in Rusts öffentlichem Paketverzeichnis.
