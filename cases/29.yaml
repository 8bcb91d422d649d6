id: "29"
title: Fever and aches
specialty: Family medicine
setting: clinic
tags: [infectious, misleading]
patient:
  name: Owen Kirkbride
  age: 30
  sex: male
  notes: >-
    Huddled in a parka and keen to get back to bed. He is sure he has what everyone else has. He
    felt well for days after getting home from a trip, so he sees no link and says nothing of it
    unless asked about travel or mosquitoes.
doorway:
  scenario: Owen Kirkbride, a 30-year-old man, comes to the clinic with fever and aches at the height of flu season.
  vitals:
    Temperature: 39.3 °C (102.7 °F)
    Heart rate: 110/min, regular
    Respiratory rate: 20/min
    Blood pressure: 112/66 mmHg
    Oxygen saturation: 97% on room air
  tasks:
    - Take a focused history.
    - Say what you would examine and why.
    - Tell him what you think and what he should do.
    - List three diagnoses with supporting findings.
history:
  - id: complaint
    topic: Presenting complaint
    question: What seems to be the trouble?
    answer: I've got the flu. Fever, aching all over, the works. Can I get those flu pills and a sick note?
    also_asked: ["What brings you in?", "What is your main complaint?"]
  - id: onset
    topic: Onset
    question: When did the fever start?
    answer: Four days ago, and each day's been worse.
    also_asked: ["How long have you been sick?", "What is the duration of the illness?"]
  - id: pattern
    topic: Fever pattern
    follows: onset
    question: Does the fever come and go?
    answer: It spikes once or twice a day, no special time. I've seen 103.5. Then I sweat through the sheets.
    also_asked: ["How high does it get?", "Is there a pattern to your temperature?"]
  - id: chills
    topic: Rigors
    question: Have you had shaking chills?
    answer: So hard the headboard knocks on the wall.
    also_asked: ["Do your teeth chatter?", "Any rigors?"]
  - id: aches
    topic: Aches
    question: Where do you ache?
    answer: Back and thighs mostly. It's the muscles, not the joints.
    also_asked: ["Are your muscles or joints sore?", "Any myalgia or arthralgia?"]
  - id: headache
    topic: Headache
    question: Do you have a headache?
    answer: All over, about a six. It rises with the fever.
    also_asked: ["Does your head hurt?", "Any pain behind the eyes?"]
  - id: neck
    topic: Meningism
    follows: headache
    question: Is your neck stiff?
    answer: No, it bends fine, and light doesn't bother me.
    also_asked: ["Can you put your chin on your chest?", "Any photophobia or neck rigidity?"]
  - id: confusion
    topic: Confusion
    question: Have you been confused or unusually drowsy?
    answer: Wiped out, but I know what's what. No fits or anything.
    also_asked: ["Are you thinking clearly?", "Any altered consciousness or seizures?"]
    critical: true
  - id: cough
    topic: Cough
    question: Do you have a cough?
    answer: Not really, no.
    also_asked: ["Are you bringing up phlegm?", "Any cough or sputum?"]
  - id: throat
    topic: Nose and throat
    question: Do you have a sore throat or runny nose?
    answer: No. I guess I got lucky there.
    also_asked: ["Are you stuffed up?", "Any upper respiratory symptoms?"]
  - id: breathing
    topic: Breathing
    question: Are you short of breath?
    answer: No, breathing's fine.
    also_asked: ["Any trouble getting air?", "Any dyspnea?"]
    critical: true
  - id: vomiting
    topic: Vomiting
    question: Have you been vomiting?
    answer: Once yesterday. I'm off food, but water stays down.
    also_asked: ["Can you keep fluids down?", "Any nausea or emesis?"]
  - id: bowels
    topic: Bowels
    question: Have you had diarrhea or belly pain?
    answer: Two loose ones, no blood. There's a dragging feeling under my left ribs.
    also_asked: ["How is your stomach?", "Any abdominal symptoms?"]
  - id: urine
    topic: Urine
    question: Has your urine changed?
    answer: Dark yellow, but I'm going three or four times a day and it doesn't burn.
    also_asked: ["Is your pee dark or scanty?", "Any dysuria or reduced output?"]
  - id: rash
    topic: Rash and bleeding
    question: Have you had a rash or any bleeding?
    answer: No spots, no bruises, nothing from my gums.
    also_asked: ["Anything on your skin?", "Any petechiae or nosebleeds?"]
  - id: contacts
    topic: Sick contacts
    question: Has anyone around you been ill?
    answer: Half the warehouse is out with flu.
    also_asked: ["Is something going around?", "Any sick contacts?"]
  - id: travel
    topic: Travel
    question: Have you traveled abroad recently?
    answer: Yeah, three weeks in Ghana, for my college roommate's wedding. But I was fine the whole time.
    also_asked: ["Been on any trips?", "What is your travel history?"]
    critical: true
  - id: return
    topic: Date of return
    follows: travel
    question: When did you get back?
    answer: Thirteen days ago.
    also_asked: ["How long have you been home?", "What were your travel dates?"]
    critical: true
  - id: places
    topic: Itinerary
    follows: travel
    question: Where did you stay on the trip?
    answer: A few nights in Accra, then his grandmother's village outside Kumasi. No caves, funerals or hospitals.
    also_asked: ["Were you in the city or the countryside?", "Did you visit rural areas?"]
  - id: prophylaxis
    topic: Preventive pills
    follows: travel
    question: Did you take pills to prevent malaria?
    answer: Doxycycline, for the first five days. It gave me heartburn, so I quit.
    also_asked: ["Did you finish your travel tablets?", "Did you use chemoprophylaxis?"]
    critical: true
  - id: bites
    topic: Insect bites
    question: Have you been bitten by mosquitoes?
    answer: In Ghana I got eaten alive. It was too hot under the net.
    also_asked: ["Did you use a net or repellent?", "Any insect or tick bites?"]
  - id: food-water
    topic: Food and water
    follows: travel
    question: Were you careful with food and water there?
    answer: Bottled water, mostly. I ate everything off every stall. I didn't swim.
    also_asked: ["Did you eat street food?", "Any untreated water or freshwater exposure?"]
  - id: travel-shots
    topic: Shots for the trip
    follows: travel
    question: Did you get any shots before the trip?
    answer: Yellow fever and hepatitis A. They were out of the typhoid one, and I never went back.
    also_asked: ["Did you visit a travel clinic?", "Were you vaccinated against typhoid or yellow fever?"]
  - id: vaccines
    topic: Vaccines
    question: Which vaccines have you had?
    answer: All the childhood ones, and a few since. I skipped the flu shot, so I guess I had this coming.
    also_asked: ["Did you get a flu shot?", "What is your immunization status?"]
  - id: sex
    topic: Sexual history
    question: Have you had any new sexual partners?
    answer: No, just my girlfriend of four years.
    also_asked: ["Any unprotected sex with someone new?", "Any risk of HIV?"]
  - id: past-illness
    topic: Past illness
    question: Do you have any health problems?
    answer: None. A broken collarbone once. I've still got my spleen and everything else.
    also_asked: ["Ever been seriously ill?", "What is your past medical history?"]
  - id: medicines
    topic: Medicines
    question: Are you taking any medicines now?
    answer: Acetaminophen, two extra-strength, three times a day.
    also_asked: ["What have you taken for the fever?", "Any current medications?"]
  - id: allergies
    topic: Allergies
    question: Are you allergic to any medicine?
    answer: Not that I've ever found out.
    also_asked: ["Any bad reactions to drugs?", "Any known allergies?"]
  - id: family
    topic: Family history
    question: Does any illness run in your family?
    answer: Dad's cholesterol. That's about it.
    also_asked: ["Are your parents well?", "Any inherited blood disorders?"]
  - id: habits
    topic: Substance use
    question: Do you smoke, drink or use drugs?
    answer: Four or five beers on a weekend. No smoking, and definitely no needles.
    also_asked: ["How much alcohol do you have?", "Any tobacco or injected drugs?"]
  - id: work
    topic: Occupation
    question: What is your job?
    answer: Shift lead at a tire warehouse.
    also_asked: ["Where do you work?", "What is your occupation?"]
exam:
  - id: general
    system: General appearance
    maneuver: Assess perfusion and look for pallor and jaundice
    also_called: [general look, hydration, sclerae]
    finding: Shivering and unwell, with warm hands and brisk capillary refill. Slightly pale, with a trace of yellow in the sclerae.
    reason: Shock, anemia and jaundice are signs of a dangerous infection.
  - id: neurologic
    system: Neurologic
    maneuver: Assess consciousness and test for neck stiffness
    also_called: [mental status, meningeal signs, Glasgow Coma Scale]
    finding: Alert and oriented, and able to sit and walk unaided. Supple neck.
    reason: Fever with headache may mean meningitis or cerebral malaria.
    critical: true
  - id: abdomen
    system: Abdomen
    maneuver: Palpate the liver and spleen
    also_called: [abdominal exam, spleen, hepatosplenomegaly]
    finding: A soft, slightly tender spleen is felt 2 cm below the ribs. The liver is not enlarged.
    reason: An enlarged spleen points away from influenza and toward a bloodstream infection.
    critical: true
  - id: lungs
    system: Lungs
    maneuver: Listen to the chest
    also_called: [breath sounds, respiratory exam, chest auscultation]
    finding: Clear, without deep or labored breathing.
    reason: Looks for pneumonia and pulmonary edema.
  - id: skin
    system: Skin
    maneuver: Inspect all of the skin
    also_called: [rash, petechiae, eschar]
    finding: A few healed bites on the ankles. No rash, petechiae or eschar.
    reason: A rash would suggest dengue, rickettsial or meningococcal infection.
  - id: throat-exam
    system: Throat
    maneuver: Inspect the throat and feel the neck nodes
    also_called: [ENT, pharynx, cervical lymph nodes]
    finding: No redness, nasal discharge or enlarged nodes.
    expected: false
  - id: heart
    system: Heart
    maneuver: Listen to the heart
    also_called: [heart sounds, cardiac exam, murmurs]
    finding: Rapid and regular, with no murmur.
    expected: false
challenge:
  question: I've got a huge deductible. Can't I just sleep it off and come back Monday if I'm no better?
  sample_answer: >-
    The cost is a real worry, and the hospital has people who can help with it. But this cannot wait.
    If it is malaria, it can become life-threatening within a day, even in someone young and fit.
    Treated now, it is almost always cured.
closure:
  sample: >-
    Mr. Kirkbride, you must feel dreadful, and I can see why you thought of flu. But a fever after a
    stay in Ghana could be malaria, an infection of the blood that is carried by mosquitoes and often
    appears a week or two later. Your enlarged spleen fits with that. I want you to go to the
    emergency department now, with someone else driving, and I'll call ahead. They'll do a blood
    smear to look for it under a microscope, and check for typhoid and flu too. If it's there, you'll
    start malaria medicine today and stay in to be watched. If you get confused or breathless on the
    way, call 911. Do you have any questions?
  items:
    - id: impression
      kind: impression
      text: Explains that malaria from his trip is the main concern.
      cues: [malaria, carried by mosquitoes, mosquito-borne, parasite]
    - id: plan-tests
      kind: plan
      text: Arranges a same-day blood test for malaria.
      cues: [blood smear, blood film, malaria test, test for malaria, blood tests]
    - id: plan-hospital
      kind: plan
      text: Sends him to the hospital now for assessment and treatment.
      cues: [emergency department, emergency room, hospital today, admit, to the hospital]
    - id: challenge
      kind: challenge
      text: Explains that waiting could be fatal.
      cues: [cannot wait, can't wait, life-threatening, can be fatal, not safe to wait]
diagnoses:
  - name: Falciparum malaria
    synonyms: [malaria, Plasmodium falciparum malaria, P. falciparum infection]
    history:
      - {text: Recent travel to Ghana, items: [travel, bites]}
      - {text: Stopped prophylaxis early, items: [prophylaxis]}
      - {text: Spiking fever with rigors, items: [pattern, chills]}
      - {text: Many mosquito bites, items: [bites]}
    exam:
      - {text: Enlarged spleen, items: [abdomen]}
      - {text: Mild jaundice, items: [general]}
      - {text: Fever of 39.3 °C, items: [doorway]}
  - name: Typhoid fever
    synonyms: [typhoid, enteric fever]
    history:
      - {text: Ate street food abroad, items: [food-water]}
      - {text: No typhoid vaccine, items: [travel-shots]}
      - {text: Loose stools, items: [bowels]}
    exam:
      - {text: Enlarged spleen, items: [abdomen]}
  - name: Influenza
    synonyms: [flu, seasonal influenza]
    history:
      - {text: Fever with muscle aches, items: [complaint, aches]}
      - {text: Coworkers have flu, items: [contacts]}
other_diagnoses:
  - {name: Dengue, synonyms: [dengue fever]}
  - {name: Viral hepatitis, synonyms: [acute hepatitis]}
  - {name: Leptospirosis, synonyms: [Leptospira infection]}
  - {name: COVID-19, synonyms: [SARS-CoV-2 infection, COVID]}
tests:
  - {id: smear, name: Thick and thin blood smears, also_called: [blood film, malaria smear], result: "Fine ring forms of Plasmodium falciparum, some two to a cell. Parasitemia 1.6%."}
  - {id: antigen, name: Rapid malaria test, also_called: [malaria antigen, RDT], result: "Positive for P. falciparum HRP2."}
  - {id: cbc, name: Complete blood count, also_called: [CBC, platelets], result: "Hemoglobin 12.2 g/dL, white cells 4,600/µL, platelets 71,000/µL."}
  - {id: cmp, name: Comprehensive metabolic panel, also_called: [CMP, liver tests, glucose], result: "Glucose 94 mg/dL, creatinine 1.1 mg/dL, bicarbonate 23 mmol/L, bilirubin 2.6 mg/dL (mostly indirect), ALT 54 U/L."}
  - {id: lactate, name: Lactate, also_called: [lactic acid], result: "1.7 mmol/L."}
  - {id: cultures, name: Blood cultures, also_called: [bacterial cultures], result: "No growth."}
  - {id: viral, name: Respiratory virus PCR, also_called: [flu swab, COVID test], result: "Influenza A and B and SARS-CoV-2 not detected."}
