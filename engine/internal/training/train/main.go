// Command train fits the evaluation network to the positions that datagen wrote. It keeps a
// checkpoint after each pass, so a stopped run goes on where it ended.
package main

import (
	"errors"
	"flag"
	"fmt"
	"log"
	"math"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"

	"github.com/tabiya-chess/tabiya/engine/internal/training/sample"
	"github.com/tabiya-chess/tabiya/internal/platform/files"
	"github.com/tabiya-chess/tabiya/internal/tools/job"
	"github.com/tabiya-chess/tabiya/internal/tools/learn"
)

const batchSize = 4096

type settings struct {
	data, checkpoint, out string
	epochs                int
	rate, decay, result   float64
}

func main() {
	var s settings
	flag.StringVar(&s.data, "data", job.CacheFolder("positions"), "the folder of shards; the first is held out")
	flag.StringVar(&s.checkpoint, "checkpoint", filepath.Join(job.CacheFolder("network"), "checkpoint"), "the state to resume from; delete it to start afresh")
	flag.StringVar(&s.out, "out", filepath.Join(job.CacheFolder("network"), "network.bin"), "the network file to write")
	flag.IntVar(&s.epochs, "epochs", 10, "passes over the data")
	flag.Float64Var(&s.rate, "rate", 0.002, "the highest learning rate")
	flag.Float64Var(&s.decay, "decay", 0.6, "weight decay")
	flag.Float64Var(&s.result, "result", 0.2, "the weight of the game's result against the label, from 0 to 1")
	flag.Parse()
	if err := run(s); err != nil {
		log.Fatal(err)
	}
}

func run(s settings) error {
	if !(0 <= s.result && s.result <= 1) {
		return errors.New("-result takes a weight from 0 to 1")
	}
	heldOut, samples, err := readShards(s.data)
	if err != nil {
		return err
	}
	m, err := resume(s.checkpoint)
	if err != nil {
		return err
	}
	for m.combine(); m.Epoch < s.epochs; {
		loss := trainEpoch(m, samples, s)
		m.Epoch++
		fmt.Printf("pass %d of %d over %d positions: loss %.6f, held out %.6f\n", m.Epoch, s.epochs, len(samples), loss, meanLoss(m, heldOut, float32(s.result)))
		if err := learn.SaveCheckpoint(s.checkpoint, m); err != nil {
			return err
		}
	}
	file, err := m.quantize().MarshalBinary()
	if err != nil {
		return err
	}
	return files.WriteBytes(s.out, file)
}

func resume(checkpoint string) (*model, error) {
	m := new(model)
	if found, err := learn.LoadCheckpoint(checkpoint, m); found || err != nil {
		return m, err
	}
	return newModel(rand.New(rand.NewPCG(1, 1))), nil
}

func readShards(folder string) (heldOut, samples []sample.Sample, err error) {
	paths, err := filepath.Glob(filepath.Join(folder, "*"+sample.Extension))
	if err != nil || len(paths) < 2 {
		return nil, nil, errors.Join(fmt.Errorf("%s needs at least two shards from datagen", folder), err)
	}
	for i, path := range paths {
		shard, err := os.ReadFile(path)
		if err != nil {
			return nil, nil, err
		}
		if len(shard)%len(sample.Sample{}) != 0 {
			return nil, nil, fmt.Errorf("%s is not a whole number of samples", path)
		}
		for record := range slices.Chunk(shard, len(sample.Sample{})) {
			samples = append(samples, sample.Sample(record))
		}
		if i == 0 {
			heldOut, samples = samples, nil
		}
	}
	return heldOut, samples, nil
}

func trainEpoch(m *model, samples []sample.Sample, s settings) float64 {
	random := rand.New(rand.NewPCG(2, uint64(m.Epoch)))
	random.Shuffle(len(samples), func(i, j int) { samples[i], samples[j] = samples[j], samples[i] })
	bar := job.Progress(len(samples), fmt.Sprint("pass ", m.Epoch+1))
	total, done := 0.0, 0
	for batch := range slices.Chunk(samples, batchSize) {
		for i := range batch {
			total += float64(m.learnFrom(&batch[i], float32(s.result)))
		}
		done += len(batch)
		// The rate falls along half a cosine, to a hundredth of where it began.
		through := (float64(m.Epoch) + float64(done)/float64(len(samples))) / float64(s.epochs)
		m.step(float32(s.rate*(0.505+0.495*math.Cos(math.Pi*through))), float32(s.decay))
		_ = bar.Add(len(batch))
	}
	return total / float64(len(samples))
}

func meanLoss(m *model, samples []sample.Sample, resultWeight float32) float64 {
	total := 0.0
	for i := range samples {
		predicted, _ := m.predict(&samples[i])
		loss, _ := compare(predicted, &samples[i], resultWeight)
		total += float64(loss)
	}
	return total / float64(len(samples))
}
