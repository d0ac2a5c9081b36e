privacy = Privacy
privacy-text =
    Il gioco non raccoglie nulla: niente account, pubblicità, tracciamento o cookie.
    I tuoi dati restano sul dispositivo, salvo esportazione, condivisione o backup del dispositivo. Cancellali nelle impostazioni.
    Un link condiviso contiene lo schema, i tuoi salti, tempo, tentativi e aiuti, l’eventuale nome e un identificativo casuale comune ai tuoi link. Il server non lo riceve mai.
    L’app installata non usa la rete. L’app web scarica solo i propri file, e il suo server può registrare il tuo indirizzo IP.
credits = Riconoscimenti
credits-text =
    La soluzione in 18 mosse è di Ernest Bergholt, dimostrata minima da John Beasley. Le figure classiche sono tradizionali.
    Calcoli verificati con George Bell, l’OEIS e Pegs di Simon Tatham.
licence = Licenza
licence-text =
    © 2026 Gli autori di Marble Solitaire.
    Software libero senza garanzia, con licenza MIT o Apache 2.0, a scelta.
notices = Testi delle licenze
notices-text =
    Software usato secondo l’edizione. I sorgenti delle librerie Rust sono nel registro pubblico di Rust.
