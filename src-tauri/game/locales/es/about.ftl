# About, in Settings. Each line of a text is a paragraph.

# The site’s privacy page is made from these two, so they take no variable.
privacy = Privacidad
privacy-text =
    El juego no recopila ningún dato. No tiene cuentas, publicidad ni rastreo.
    Tus partidas, resultados y ajustes, y los nombres que escribas, se guardan en tu dispositivo. Solo salen de él si los exportas o los compartes, o con la copia de seguridad del propio dispositivo, si está activada.
    Un enlace que compartes contiene el puzle, tus saltos, tiempo e intentos, si tuviste ayuda, tu nombre si lo diste y un identificador aleatorio, igual en todos tus enlaces. Solo va adonde lo envíes, nunca al servidor del sitio.
    La aplicación instalada no usa la red. La aplicación web solo descarga sus propios archivos de su sitio, cuyo proveedor de alojamiento puede registrar tu dirección IP, como ocurre con cualquier página. No usa cookies.
    Para borrarlo todo, elimina los datos de la aplicación, o los del sitio en tu navegador.
credits = Créditos
credits-text =
    La solución de la cruz en 18 jugadas es de Ernest Bergholt (1912). John Beasley demostró en 1964 que no hay otra más corta.
    Los cálculos del juego se contrastan con las cifras publicadas por George Bell y en la Enciclopedia en Línea de Secuencias de Números Enteros (OEIS), y con el juego Pegs, de Simon Tatham.
    Las figuras clásicas de la colección son tradicionales.
licence = Licencia
licence-text =
    © 2026 Los autores de Marble Solitaire.
    Este programa es software libre y se ofrece sin garantía. Puedes usarlo, modificarlo y compartirlo bajo la licencia MIT o la licencia Apache 2.0, como prefieras. Ambas están entre los textos de abajo.
notices = Textos de las licencias
notices-text =
    El juego está hecho con el software libre que se indica a continuación. No todas las ediciones incluyen todos los componentes. El código fuente de cada biblioteca de Rust se puede buscar por su nombre en el registro público de Rust. Las licencias están en inglés.
