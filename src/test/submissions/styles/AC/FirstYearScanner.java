// Lab 4, exercise 2
import java.util.ArrayList;
import java.util.Scanner;

public class FirstYearScanner
{
    public static void main(String[] args)
    {
        Scanner keyboard = new Scanner(System.in);
        //System.out.print("How many games? ");
        int games = keyboard.nextInt();
        ArrayList<String> winners = new ArrayList<String>();
        for (int i = 0; i < games; i++)
        {
            int piles = keyboard.nextInt();
            int total = 0;
            for (int j = 0; j < piles; j++)
            {
                total = total ^ keyboard.nextInt();
            }
            if (total == 0)
                winners.add("Second");
            else
                winners.add("First");
        }
        for (int i = 0; i < winners.size(); i++)
            System.out.println(winners.get(i));
        keyboard.close();
        System.exit(0); // end the program
    }
}
