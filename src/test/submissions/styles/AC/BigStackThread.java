import java.io.*;

public class BigStackThread implements Runnable {
    StreamTokenizer st = new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));

    public static void main(String[] args) {
        new Thread(null, new BigStackThread(), "solve", 1 << 26).start();
    }

    int ni() throws IOException {
        st.nextToken();
        return (int) st.nval;
    }

    int go(int left) throws IOException {
        return left == 0 ? 0 : ni() ^ go(left - 1);
    }

    public void run() {
        try {
            int t = ni();
            while (t-- > 0) System.out.println(go(ni()) != 0 ? "First" : "Second");
        } catch (Throwable e) {
            e.printStackTrace();
            System.exit(1);
        }
    }
}
