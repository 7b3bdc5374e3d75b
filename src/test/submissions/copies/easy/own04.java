import java.util.Scanner;

class Main
{
    public static void main(String[] args)
    {
        Scanner keyboard = new Scanner(System.in);
        int cases = keyboard.nextInt();
        for (int c = 1; c <= cases; c++)
        {
            int count = keyboard.nextInt();
            int largest = keyboard.nextInt();
            int smallest = largest;
            for (int k = 2; k <= count; k++)
            {
                int number = keyboard.nextInt();
                if (number > largest)
                    largest = number;
                else if (number < smallest)
                    smallest = number;
            }
            System.out.println(largest - smallest);
        }
        keyboard.close();
    }
}
