package robot;

/** Steers out of the maze by keeping a wall on the right. */
public final class Pilot {
    private static final int[] PREFERENCES = {Hardware.RIGHT, Hardware.AHEAD, Hardware.LEFT};

    private Pilot() {}

    public static void main(String[] args) throws InterruptedException {
        Sensors sensors = new Sensors();
        sensors.start();
        int moves = 0;
        int deadEnds = 0;
        for (int[] distances = sensors.read(); !Hardware.seesDaylight(); distances = sensors.read()) {
            int direction = choose(distances);
            Hardware.drive(direction);
            moves++;
            if (direction == Hardware.BEHIND) {
                deadEnds++;
            }
        }
        System.out.println("Out of the maze after " + moves + " moves and " + deadEnds + " dead ends");
    }

    private static int choose(int[] distances) {
        for (int direction : PREFERENCES) {
            if (distances[direction] > 0) {
                return direction;
            }
        }
        return Hardware.BEHIND;
    }
}
