package grundy.engine.compile.child;

import grundy.engine.compile.SourceFile;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** Guesses the language of a file that the Java compiler has already refused. */
final class OtherLanguages {
  /** A language, its file endings, and how lines start in it and never in Java. */
  private record Language(String name, List<String> endings, List<String> openings) {}

  private static final List<Language> LANGUAGES =
      List.of(
          language(
              "C++",
              "cpp cc cxx",
              "using namespace ",
              "#include <bits/",
              "#include<bits/",
              "#include <iostream",
              "#include<iostream",
              "#include <vector"),
          language("C", "c", "#include"),
          language("C#", "cs", "using System"),
          language("Kotlin", "kt kts", "fun "),
          language("Rust", "rs", "fn ", "use std::"),
          language("Go", "go", "func main()"),
          language("Scala", "scala", "object "),
          language("PHP", "php", "<?php"),
          language("Haskell", "hs", "main = ", "main :: "),
          language("Swift", "swift", "import Foundation"),
          language(
              "JavaScript",
              "js mjs",
              "function ",
              "process.stdin",
              "console.log(",
              "'use strict'",
              "const "),
          language("TypeScript", "ts"),
          language("Ruby", "rb", "puts ", "gets.", "#!/bin/ruby"),
          language(
              "Python",
              "py",
              "def ",
              "print(",
              "for _ in ",
              "for i in ",
              "for t in ",
              "if __name__",
              "import sys",
              "#!/bin/python",
              "#!/usr/bin/env python"),
          language("a rich text document", "rtf", "{\\rtf"),
          language("a web page", "html htm", "<!DOCTYPE", "<!doctype", "<html"));

  private OtherLanguages() {}

  private static Language language(String name, String endings, String... openings) {
    return new Language(name, endings.replace(' ', '\n').lines().toList(), List.of(openings));
  }

  static Optional<String> guess(SourceFile file) {
    List<String> lines = linesOutsideComments(file.text());
    if (lines.stream().anyMatch(OtherLanguages::isPlainlyJava)) {
      return Optional.empty();
    }
    String name = file.name().toLowerCase(Locale.ROOT);
    return LANGUAGES.stream()
        .filter(
            language -> language.endings().stream().anyMatch(ending -> name.endsWith("." + ending)))
        .findFirst()
        .or(() -> byOpenings(lines))
        .map(Language::name);
  }

  /** A function alone in C++ or C# can have Java's syntax, and fail only by its names. */
  static Optional<String> guess(SourceFile file, List<Unresolved> unresolved) {
    List<String> names = unresolved.stream().map(Unresolved::name).toList();
    if (names.contains("vector") || names.contains("cout") || names.contains("cin")) {
      return Optional.of("C++");
    } else if (names.contains("Console") && file.text().contains("Console.Write")) {
      return Optional.of("C#");
    } else if (!names.contains("string")) {
      return Optional.empty();
    }
    return guess(file)
        .or(() -> Optional.of("C#").filter(unused -> file.text().contains("List<int>")));
  }

  /** Prose in a comment can start a line with any word. */
  private static List<String> linesOutsideComments(String text) {
    List<String> lines = new ArrayList<>();
    boolean inside = false;
    for (String line : text.lines().map(String::strip).toList()) {
      if (!inside) {
        lines.add(line);
      }
      int opening = line.lastIndexOf("/*");
      int closing = line.lastIndexOf("*/");
      inside = opening == closing ? inside : opening > closing;
    }
    return lines;
  }

  private static Optional<Language> byOpenings(List<String> lines) {
    // A Java method alone may well call its own print(...).
    List<String> foreign =
        lines.stream().filter(line -> !(line.startsWith("print(") && line.contains(";"))).toList();
    return LANGUAGES.stream()
        .filter(
            language ->
                foreign.stream()
                    .anyMatch(line -> language.openings().stream().anyMatch(line::startsWith)))
        .findFirst();
  }

  private static boolean isPlainlyJava(String line) {
    return (line.startsWith("import java.") && line.endsWith(";"))
        || line.startsWith("public static void main(String")
        || line.startsWith("public static String ")
        || line.startsWith("static String ");
  }
}
