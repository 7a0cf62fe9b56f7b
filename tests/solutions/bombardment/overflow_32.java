// expect: 20543 wrong-answer overflow-32
// Works in int throughout, so a count of 2^31 comes out negative.
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.StreamTokenizer;

public class Main {
    static StreamTokenizer in = new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));

    static int nextInt() throws IOException {
        in.nextToken();
        return (int) in.nval;
    }

    static int get(int[][] a, int r, int c) {
        return r < 0 || c < 0 ? 0 : a[r][c];
    }

    public static void main(String[] args) throws IOException {
        int n = nextInt(), m = nextInt(), k = m / 2;
        int[][] d = new int[n][n], ans = new int[n][n];
        for (int[] row : d) for (int c = 0; c < n; c++) row[c] = -nextInt();
        for (int r = k; r < n - k; r++) {
            for (int c = k; c < n - k; c++) {
                int i = r - k, j = c - k;
                ans[r][c] = d[i][j] - get(d, i - 1, j) - get(d, i, j - 1) + get(d, i - 1, j - 1)
                        + get(ans, r - m, c) + get(ans, r, c - m) - get(ans, r - m, c - m);
            }
        }
        StringBuilder sb = new StringBuilder();
        for (int[] row : ans)
            for (int c = 0; c < n; c++) sb.append(row[c]).append(c + 1 < n ? ' ' : '\n');
        System.out.print(sb);
    }
}
