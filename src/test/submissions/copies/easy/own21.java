import java.util.*;

class Main
{
	public static void main (String[] args) throws java.lang.Exception
	{
		Scanner sc = new Scanner(System.in);
		int T = sc.nextInt();
		while(T-- > 0)
		{
		    int N = sc.nextInt();
		    int maxi = Integer.MIN_VALUE, mini = Integer.MAX_VALUE;
		    int[] A = new int[N];
		    for(int i = 0; i < N; i++)
		    {
		        A[i] = sc.nextInt();
		        maxi = Math.max(maxi, A[i]);
		        mini = Math.min(mini, A[i]);
		    }
		    System.out.println(maxi - mini);
		}
	}
}
