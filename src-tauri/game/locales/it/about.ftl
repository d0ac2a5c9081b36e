# About, in Settings. Each line of a text is a paragraph.

# The site’s privacy page is made from these two, so they take no variable.
privacy = Privacy
privacy-text =
    Il gioco non raccoglie alcun dato. Non ha account, pubblicità né tracciamento.
    Le tue partite, i risultati, le impostazioni e i nomi che inserisci restano sul tuo dispositivo. Ne escono solo se li esporti o li condividi, oppure con il backup del dispositivo, se è attivo.
    Un link che condividi contiene lo schema, i tuoi salti, tempo e tentativi, se hai avuto aiuto, il tuo nome se l’hai dato e un identificativo casuale, uguale in tutti i tuoi link. Va solo dove lo invii, mai all’host del sito.
    L’app installata non usa la rete. L’app web scarica soltanto i propri file dal suo sito, il cui server può registrare il tuo indirizzo IP, come per qualsiasi pagina. Non usa cookie.
    Per cancellare tutto, elimina i dati dell’app, oppure quelli del sito nel browser.
credits = Riconoscimenti
credits-text =
    La soluzione della croce in 18 mosse è di Ernest Bergholt (1912). Nel 1964 John Beasley dimostrò che non ne esistono di più brevi.
    I calcoli del gioco sono verificati con i dati pubblicati da George Bell e nella On-Line Encyclopedia of Integer Sequences, e con il gioco Pegs di Simon Tatham.
    Le figure classiche della raccolta appartengono alla tradizione.
licence = Licenza
licence-text =
    © 2026 Gli autori di Marble Solitaire.
    Questo è software libero, fornito senza garanzia. Puoi usarlo, modificarlo e condividerlo secondo la licenza MIT o la licenza Apache 2.0, a tua scelta. Le trovi entrambe fra i testi qui sotto.
notices = Testi delle licenze
notices-text =
    Il gioco è realizzato con il software libero elencato qui sotto. Non tutti i componenti sono presenti in ogni edizione. Il codice sorgente di ogni libreria Rust si trova, con lo stesso nome, nel registro pubblico di Rust. Le licenze sono riportate in inglese.
