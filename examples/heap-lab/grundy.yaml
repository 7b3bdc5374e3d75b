title: A binary heap
solution: src/main/java
provided: [src/main/java/MinQueue.java]
forbid: [java.util.PriorityQueue]
