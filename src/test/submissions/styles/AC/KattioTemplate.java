import java.io.*;
import java.util.StringTokenizer;

public class KattioTemplate {
    public static void main(String[] args) {
        Kattio io = new Kattio(System.in, System.out);
        int g = io.getInt();
        while (g-- > 0) {
            int n = io.getInt(), x = 0;
            while (n-- > 0) x ^= io.getInt();
            io.println(x == 0 ? "Second" : "First");
        }
        io.close();
    }
}

class Kattio extends PrintWriter {
    private BufferedReader r;
    private StringTokenizer st;

    public Kattio(InputStream i, OutputStream o) {
        super(new BufferedOutputStream(o));
        r = new BufferedReader(new InputStreamReader(i));
    }

    public int getInt() { return Integer.parseInt(getWord()); }
    public double getDouble() { return Double.parseDouble(getWord()); }

    public String getWord() {
        try {
            while (st == null || !st.hasMoreTokens()) st = new StringTokenizer(r.readLine());
            return st.nextToken();
        } catch (IOException e) {
            return null;
        }
    }
}
