import java.util.LinkedList;
import java.util.Queue;
import java.util.Scanner;

/* Maze assignment: explores outwards until the exit turns up */
class Main
{
  // one snapshot of the player
  static class Player
  {
    int y, x, bag, walked;
    Player(int y, int x, int bag, int walked)
    {
      this.y = y; this.x = x;
      this.bag = bag; this.walked = walked;
    }
  }

  public static void main(String[] argv)
  {
    Scanner keyboard = new Scanner(System.in);
    int height = keyboard.nextInt(); int width = keyboard.nextInt();
    char[][] world = new char[height][width];
    int y0 = 0, x0 = 0;
    // load the picture
    for (int a=0; a<height; a++)
    {
      String text = keyboard.next();
      for (int b=0; b<width; b++)
      {
        world[a][b] = text.charAt(b);
        if (world[a][b]=='S') { y0 = a; x0 = b; }
      }
    }
    System.out.println(explore(world, y0, x0));
  }

  static int explore(char[][] world, int y0, int x0)
  {
    int[] vert = { -1, 1, 0, 0 };
    int[] horiz = { 0, 0, -1, 1 };
    boolean[][][] been = new boolean[world.length][world[0].length][16];
    Queue<Player> waiting = new LinkedList<>();
    waiting.add(new Player(y0, x0, 0, 0));
    been[y0][x0][0] = true;
    while (!waiting.isEmpty())
    {
      Player me = waiting.poll();
      if (world[me.y][me.x]=='E') { return me.walked; } // made it
      for (int way=0; way<4; way++)
      {
        int toY = me.y+vert[way];
        int toX = me.x+horiz[way];
        if (toY<0 || toX<0 || toY>=world.length || toX>=world[0].length)
          continue;
        char thing = world[toY][toX];
        if (thing=='#')
          continue;
        int bag = me.bag;
        if (thing>='a' && thing<='d')
          bag |= 1<<(thing-'a'); // grab it
        if (thing>='A' && thing<='D' && (bag & (1<<(thing-'A')))==0)
          continue; // locked
        if (!been[toY][toX][bag])
        {
          been[toY][toX][bag] = true;
          waiting.add(new Player(toY, toX, bag, me.walked+1));
        }
      }
    }
    return -1; // trapped
  }
}
