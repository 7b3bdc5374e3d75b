// Saves memory with a byte table, which overflows at side 128.
import java.io.*;
import java.util.*;

public class ByteTable {
    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        String[] hw = br.readLine().split(" ");
        int h = Integer.parseInt(hw[0]), w = Integer.parseInt(hw[1]);
        char[][] map = new char[h][];
        for (int y = 0; y < h; y++) map[y] = br.readLine().toCharArray();
        byte[][] t = new byte[h + 1][w + 1];
        int res = 0;
        for (int y = h - 1; y >= 0; y--) {
            for (int x = w - 1; x >= 0; x--) {
                if (map[y][x] == '.') t[y][x] = (byte) (Math.min(t[y + 1][x + 1], Math.min(t[y + 1][x], t[y][x + 1])) + 1);
                res = Math.max(res, t[y][x]);
            }
        }
        System.out.println(res);
    }
}
