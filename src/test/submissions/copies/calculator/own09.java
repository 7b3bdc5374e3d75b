import java.util.Scanner;

public class Main
{
    static long[] val = new long[100000];
    static char[] opr = new char[100000];
    static int vt = 0, ot = 0;

    static void fail()
    {
        System.out.println("ERROR");
        System.exit(0);
    }

    static void reduce(String allowed)
    {
        while (ot > 0 && allowed.indexOf(opr[ot - 1]) != -1)
        {
            char o = opr[--ot];
            if (o == 'u')
            {
                val[vt - 1] *= -1;
                continue;
            }
            long r = val[--vt];
            if (o == '+') val[vt - 1] += r;
            if (o == '-') val[vt - 1] -= r;
            if (o == '*') val[vt - 1] *= r;
            if (o == '/')
            {
                if (r == 0) fail();
                val[vt - 1] /= r;
            }
        }
    }

    public static void main(String[] args)
    {
        Scanner cin = new Scanner(System.in);
        if (!cin.hasNextLine()) fail();
        int state = 0; // 0 want operand, 1 inside number, 2 want operator
        for (char c : cin.nextLine().toCharArray())
        {
            if (c == ' ')
            {
                if (state == 1) state = 2;
            }
            else if ('0' <= c && c <= '9')
            {
                if (state == 2) fail();
                if (state == 0) val[vt++] = 0;
                val[vt - 1] = val[vt - 1] * 10 + (c - 48);
                state = 1;
            }
            else if (state == 0)
            {
                if (c != '(' && c != '-') fail();
                opr[ot++] = c == '-' ? 'u' : '(';
            }
            else if (c == ')')
            {
                reduce("u*/+-");
                if (ot == 0) fail();
                ot--;
                state = 2;
            }
            else
            {
                if (c == '*' || c == '/') reduce("u*/");
                else if (c == '+' || c == '-') reduce("u*/+-");
                else fail();
                opr[ot++] = c;
                state = 0;
            }
        }
        if (state == 0) fail();
        reduce("u*/+-");
        if (ot != 0) fail();
        System.out.println(val[0]);
    }
}
