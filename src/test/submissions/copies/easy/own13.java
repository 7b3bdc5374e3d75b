import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.util.StringTokenizer;

class Main {
    public static void main(String[] args) throws Exception {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        StringBuilder sb = new StringBuilder();
        int T = Integer.parseInt(br.readLine());
        for (int tc = 0; tc < T; tc++) {
            int N = Integer.parseInt(br.readLine());
            StringTokenizer st = new StringTokenizer(br.readLine());
            int min = 1000000001;
            int max = -1000000001;
            for (int i = 0; i < N; i++) {
                int cur = Integer.parseInt(st.nextToken());
                max = Math.max(cur, max);
                min = Math.min(cur, min);
            }
            sb.append(max - min).append('\n');
        }
        System.out.print(sb);
    }
}
