package tools;

public class Unfinished {
  int half =
}
