package robot;

/** Reads the sensors at each tick, and hands the pilot a reading whenever it asks and the robot is at rest. */
final class Sensors extends Thread {
    private boolean isWanted;
    private int[] distances;

    Sensors() {
        setDaemon(true);
    }

    @Override
    public void run() {
        while (true) {
            Hardware.awaitTick();
            sample();
        }
    }

    private synchronized void sample() {
        if (isWanted && !Hardware.isMoving()) {
            distances = new int[4];
            for (int direction = 0; direction < distances.length; direction++) {
                distances[direction] = Hardware.distance(direction);
            }
            isWanted = false;
            notifyAll();
        }
    }

    /** Waits until the robot is at rest, and gives the free squares in each direction. */
    synchronized int[] read() throws InterruptedException {
        isWanted = true;
        while (isWanted) {
            wait();
        }
        return distances;
    }
}
