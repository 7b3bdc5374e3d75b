import java.io.*;
import java.util.*;

public class OldSchoolCollections {
    @SuppressWarnings({"unchecked", "rawtypes", "deprecation", "removal"})
    public static void main(String argv[]) throws IOException {
        System.err.println("run at " + new java.text.SimpleDateFormat("HH:mm:ss").format(new Date()));
        DataInputStream dis = new DataInputStream(System.in);
        StringBuffer sbuf = new StringBuffer();
        int nGames = Integer.parseInt(dis.readLine().trim());
        for (int i = 0; i < nGames; i++) {
            dis.readLine();
            Vector v = new Vector();
            StringTokenizer tok = new StringTokenizer(dis.readLine());
            while (tok.hasMoreElements()) v.addElement(new Integer(tok.nextToken()));
            int nSum = 0;
            for (Enumeration e = v.elements(); e.hasMoreElements();)
                nSum ^= ((Integer) e.nextElement()).intValue();
            sbuf.append(nSum == 0 ? "Second" : "First").append(System.getProperty("line.separator"));
        }
        System.out.print(sbuf.toString());
        System.gc();
    }
}
