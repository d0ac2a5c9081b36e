/** Works out About's licence texts from the crates that some edition of the game links. */

import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";

/** The package that is built for each target. */
const EDITIONS = {
  "x86_64-unknown-linux-gnu": "marble-solitaire",
  "aarch64-linux-android": "marble-solitaire",
  "aarch64-apple-ios": "marble-solitaire",
  "aarch64-apple-darwin": "marble-solitaire",
  "x86_64-pc-windows-msvc": "marble-solitaire",
  "wasm32-unknown-unknown": "marble-web",
};

/**
 * The licences that we accept, and how to find the text of each. Where a crate offers a choice,
 * the first here is taken.
 */
const LICENCES = {
  "Apache-2.0": /Apache License\s+Version 2\.0, January 2004.+END OF TERMS AND CONDITIONS/s,
  MIT: /Permission is hereby granted, free of charge, to any person obtaining.+?IN\s+THE\s+SOFTWARE\./s,
  "BSD-3-Clause": /Redistribution and use in source.+Neither the name of the copyright holder.+/s,
  Zlib: /This software is provided 'as-is'.+/s,
  "BSL-1.0": /Boost Software License - Version 1\.0.+/s,
  "Unicode-3.0": /UNICODE LICENSE V3.+/s,
  "MPL-2.0": /^Mozilla Public License Version 2\.0.+/s,
};

/** What is linked without Cargo knowing. */
const OTHERS = [
  ["Rust standard library", "Apache-2.0", "The Rust Project Developers"],
  ["AndroidX, Material Components", "Apache-2.0", "The Android Open Source Project"],
  ["Kotlin standard library", "Apache-2.0", "JetBrains s.r.o. and Kotlin contributors"],
  ["Jackson", "Apache-2.0", "Tatu Saloranta and FasterXML"],
  ["WebView2 loader", "BSD-3-Clause", "Microsoft Corporation"],
].map(([name, licence, owner]) => ({ name, licences: [licence], copyright: `© ${owner}` }));

function cargo(...words) {
  const options = { cwd: new URL(".", import.meta.url), encoding: "utf8", maxBuffer: 1e8 };
  return execFileSync("cargo", [...words, "--locked", "--quiet"], options);
}

function shippedCrates() {
  // A macro runs in the compiler, and is not shipped.
  const tree = ["tree", "--edges=normal,no-proc-macro", "--prefix=none", "--format=<{p}>"];
  const listing = Object.entries(EDITIONS)
    .map(([target, name]) => cargo(...tree, `--package=${name}`, `--target=${target}`))
    .join("");
  const { packages } = JSON.parse(cargo("metadata", "--format-version=1"));
  return packages.filter(({ name, version }) => listing.includes(`<${name} v${version}>`));
}

/** One licence for each part of an expression such as `(Apache-2.0 OR MIT) AND BSD-3-Clause`. */
function chosenLicences({ name, license }) {
  return String(license)
    .split(" AND ")
    .map((choice) => {
      const offered = choice.match(/[\w.-]+/g);
      const chosen = Object.keys(LICENCES).find((licence) => offered.includes(licence));
      if (!chosen) throw new Error(`${name} has a licence that we have not accepted: ${license}`);
      return chosen;
    });
}

function describe(crate) {
  const folder = dirname(crate.manifest_path);
  const read = (pattern) =>
    readdirSync(folder, { withFileTypes: true })
      .filter((entry) => entry.isFile() && pattern.test(entry.name))
      .map(({ name }) => name)
      .sort()
      .map((name) => readFileSync(join(folder, name), "utf8").replaceAll("\r", ""));
  const files = read(/^(licen[cs]e|copy)/i);
  const claims = files.join("\n").match(/^ *Copyright (\([cC]\)|©|\d|[A-Z][a-z]).*/gm) ?? [];
  // The Apache licence asks for a NOTICE file to be passed on whole.
  const lines = [...claims.filter((line) => !/yyyy|<year>/.test(line)), ...read(/^notice/i)];
  const authors = crate.authors.map((author) => author.replace(/\s*<.*/, "")).join(", ");
  const copyright = [...new Set(lines.map((line) => line.trim()))].join("\n");
  return {
    name: crate.name,
    licences: chosenLicences(crate),
    copyright: copyright || (authors && `© ${authors}`),
    files,
  };
}

/** Joins the lines of each paragraph, so that the page can wrap them. */
function reflowed(text) {
  const paragraphs = text.replace(/^ *(\*|[-=*]{3,})| +\*$/gm, "").split(/\n\s*\n/);
  return paragraphs.map((paragraph) => paragraph.trim().replace(/\s+/g, " ")).join("\n\n");
}

/** The source of `ui/screens/settings/notices.js`. */
export function noticesModule() {
  const crates = shippedCrates().map(describe);
  const files = crates.flatMap((crate) => crate.files);
  const licences = Object.entries(LICENCES).flatMap(([name, pattern]) => {
    const users = [...OTHERS, ...crates].filter((it) => it.licences.includes(name));
    if (users.length === 0) return [];
    const namesOf = (copyright) => {
      const names = users.filter((it) => it.copyright === copyright).map((it) => it.name);
      return { names: [...new Set(names)].join(", "), copyright };
    };
    const [text] = files.find((file) => pattern.test(file)).match(pattern);
    const copyrights = [...new Set(users.map((it) => it.copyright))];
    return { name, users: copyrights.map(namesOf), text: reflowed(text).trim() };
  });
  return `// Generated by scripts/notices.\n\nexport default ${JSON.stringify(licences, null, 1)};\n`;
}
