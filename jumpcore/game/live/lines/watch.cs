// Save this as HangtimeWatch.cs, and add it beside the Hangtime character. It needs com.unity.nuget.newtonsoft-json.
// Delete the watched file to go back to the exported tuning.
using System.IO;
using Newtonsoft.Json;
using UnityEngine;

public class HangtimeWatch : MonoBehaviour
{
#if UNITY_EDITOR
    const string Watched = "hangtime_live.json";
    System.DateTime written;

    void Update()
    {
        var now = File.GetLastWriteTimeUtc(Watched);
        if (now == written || !File.Exists(Watched)) return;
        var tuning = JsonConvert.DeserializeObject<Hangtime.Core.Tuning>(File.ReadAllText(Watched));
        if (tuning == null) return; // The browser makes the file before it fills it.
        if (written.Ticks == 0) Debug.Log("Hangtime: the tuning comes from " + Watched);
        written = now;
        GetComponent<Hangtime.HangtimeCharacter>().Motor.Retune(tuning);
    }
#endif
}
