import java.util.Scanner;

class Main {
    public static void main(String[] args) {
        Scanner read = new Scanner(System.in);
        int rounds = read.nextInt();
        int done = 0;
        while (done < rounds) {
            int howMany = read.nextInt();
            int biggest = read.nextInt();
            int smallest = biggest;
            int counter = 1;
            while (counter < howMany) {
                int next = read.nextInt();
                if (biggest < next) {
                    biggest = next;
                }
                if (smallest > next) {
                    smallest = next;
                }
                counter = counter + 1;
            }
            int answer = biggest - smallest;
            System.out.println(answer);
            done = done + 1;
        }
    }
}
