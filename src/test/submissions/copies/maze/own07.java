import java.util.Scanner;

class Main
{
    public static void main(String[] args)
    {
        Scanner kb = new Scanner(System.in);
        int h = kb.nextInt();
        int w = kb.nextInt();
        // border of empty chars so I don't need to check the edges
        char[][] lab = new char[h + 2][w + 2];
        int[] qy = new int[170000];
        int[] qx = new int[170000];
        int[] qk = new int[170000];
        int[][][] time = new int[h + 2][w + 2][16];
        for (int y = 1; y <= h; y++)
        {
            String s = kb.next();
            for (int x = 1; x <= w; x++)
            {
                lab[y][x] = s.charAt(x - 1);
                if (lab[y][x] == 'S')
                {
                    qy[0] = y;
                    qx[0] = x;
                    time[y][x][0] = 1;
                }
            }
        }
        int[] my = {-1, 0, 1, 0};
        int[] mx = {0, 1, 0, -1};
        int head = 0;
        int tail = 1;
        while (head < tail && lab[qy[head]][qx[head]] != 'E')
        {
            for (int z = 0; z < 4; z++)
            {
                int y = qy[head] + my[z];
                int x = qx[head] + mx[z];
                int k = qk[head];
                boolean ok = true;
                switch (lab[y][x])
                {
                    case 0:
                    case '#': ok = false; break;
                    case 'a': k = k | 1; break;
                    case 'b': k = k | 2; break;
                    case 'c': k = k | 4; break;
                    case 'd': k = k | 8; break;
                    case 'A': ok = (k & 1) > 0; break;
                    case 'B': ok = (k & 2) > 0; break;
                    case 'C': ok = (k & 4) > 0; break;
                    case 'D': ok = (k & 8) > 0; break;
                }
                if (ok == true && time[y][x][k] == 0)
                {
                    time[y][x][k] = time[qy[head]][qx[head]][qk[head]] + 1;
                    qy[tail] = y;
                    qx[tail] = x;
                    qk[tail] = k;
                    tail++;
                }
            }
            head++;
        }
        if (head == tail)
            System.out.println("-1");
        else
            System.out.println(time[qy[head]][qx[head]][qk[head]] - 1);
    }
}
