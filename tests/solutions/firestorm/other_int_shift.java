// expect: 20058 wrong-answer - within 64x64
// Shifts an int for its 64-bit visited masks, so columns 32 apart share a bit; smallest known failure: a full 64x64 board.
import java.util.ArrayDeque;
import java.util.Scanner;

public class Main {
    static final int[] DR = {0, 1, 0, -1};
    static final int[] DC = {1, 0, -1, 0};
    static int size;
    static int[][] map;

    static boolean icy(int[][] a, int r, int c) {
        return r >= 0 && c >= 0 && r < size && c < size && a[r][c] > 0;
    }

    static void cast(int len) {
        int[][] turned = new int[size][size];
        for (int r = 0; r < size; r += len)
            for (int c = 0; c < size; c += len)
                for (int i = 0; i < len; i++)
                    for (int j = 0; j < len; j++) turned[r + j][c + len - 1 - i] = map[r + i][c + j];
        for (int r = 0; r < size; r++)
            for (int c = 0; c < size; c++) {
                int count = 0;
                for (int d = 0; d < 4; d++) if (icy(turned, r + DR[d], c + DC[d])) count++;
                map[r][c] = count < 3 ? Math.max(0, turned[r][c] - 1) : turned[r][c];
            }
    }

    static int largestLump() {
        long[] seen = new long[size];
        int best = 0;
        ArrayDeque<int[]> stack = new ArrayDeque<>();
        for (int i = 0; i < size * size; i++) {
            int count = 0;
            stack.push(new int[] {i / size, i % size});
            while (!stack.isEmpty()) {
                int[] cell = stack.pop();
                int r = cell[0], c = cell[1];
                if (!icy(map, r, c) || (seen[r] & (1 << c)) != 0) continue;
                seen[r] |= 1 << c;
                count++;
                for (int d = 0; d < 4; d++) stack.push(new int[] {r + DR[d], c + DC[d]});
            }
            best = Math.max(best, count);
        }
        return best;
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        size = 1 << sc.nextInt();
        int q = sc.nextInt();
        map = new int[size][size];
        for (int[] row : map) for (int c = 0; c < size; c++) row[c] = sc.nextInt();
        while (q-- > 0) cast(1 << sc.nextInt());
        int sum = 0;
        for (int[] row : map) for (int v : row) sum += v;
        System.out.println(sum);
        System.out.println(largestLump());
    }
}
