privacy = Privacidad
privacy-text =
    El juego no recopila nada: sin cuentas, publicidad, rastreo ni cookies.
    Tus datos quedan en tu dispositivo, salvo que los exportes o compartas, o el dispositivo los respalde. Bórralos en Ajustes.
    Un enlace compartido contiene el puzle, tus saltos, tiempo, intentos y ayuda, tu nombre si lo diste y un identificador aleatorio común a tus enlaces. El servidor nunca lo recibe.
    La aplicación instalada no usa la red. La web solo descarga sus archivos, y su servidor puede registrar tu dirección IP.
credits = Créditos
credits-text =
    La solución en 18 jugadas es de Ernest Bergholt, probada mínima por John Beasley. Las figuras clásicas son tradicionales.
    Cálculos contrastados con George Bell, la OEIS y Pegs, de Simon Tatham.
licence = Licencia
licence-text =
    © 2026 Los autores de Marble Solitaire.
    Software libre sin garantía, bajo licencia MIT o Apache 2.0, a elegir.
notices = Textos de las licencias
notices-text =
    Software usado según la edición. El código de las bibliotecas Rust está en su registro público.
